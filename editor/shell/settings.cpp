#include "editor/shell/settings.h"

#include <QMainWindow>
#include <QSettings>

namespace silt::settings {
namespace {

constexpr auto recentKey = "files/recent";
constexpr auto lastKey = "files/last";
constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr int mostRecentFiles = 10;

} // namespace

QStringList recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void addRecentFile(const QString &path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentKey, files.mid(0, mostRecentFiles));
}

void clearRecentFiles()
{
    QSettings().remove(recentKey);
}

QString lastFile()
{
    return QSettings().value(lastKey).toString();
}

void setLastFile(const QString &path)
{
    QSettings().setValue(lastKey, path);
}

void saveLayout(const QMainWindow &window)
{
    QSettings settings;
    settings.setValue(geometryKey, window.saveGeometry());
    settings.setValue(layoutKey, window.saveState());
}

void restoreLayout(QMainWindow &window)
{
    const QSettings settings;
    window.restoreGeometry(settings.value(geometryKey).toByteArray());
    window.restoreState(settings.value(layoutKey).toByteArray());
}

} // namespace silt::settings
