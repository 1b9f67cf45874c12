#include "editor/shell/preferences/settings.h"
#include "core/run/keyframes.h"

#include <QMainWindow>
#include <QSettings>

namespace silt::settings {
namespace {

constexpr auto recentKey = "files/recent";
constexpr auto openKey = "files/open";
constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr auto rewindKey = "run/rewindMegabytes";
constexpr auto consentsKey = "files/consents";
constexpr auto themeKey = "look/theme";
constexpr auto languageKey = "look/language";
constexpr int maxConsents = 1000;
constexpr int maxRecentFiles = 10;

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
    QSettings().setValue(recentKey, files.mid(0, maxRecentFiles));
}

void clearRecentFiles()
{
    QSettings().remove(recentKey);
}

std::vector<OpenFile> openFiles()
{
    QSettings settings;
    std::vector<OpenFile> files;
    for (int count = settings.beginReadArray(openKey), index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        const auto number = [&](const char *key) { return settings.value(key).toDouble(); };
        const Viewpoint viewpoint{number("zoom"),
                                  {number("x"), number("y")},
                                  number("height"),
                                  number("yaw"),
                                  number("pitch")};
        const bool isSound = viewpoint.zoom > 0
                             && qIsFinite(viewpoint.centre.manhattanLength() + viewpoint.height
                                          + viewpoint.yaw + viewpoint.pitch);
        files.push_back({settings.value("path").toString(),
                         isSound ? std::optional(viewpoint) : std::nullopt,
                         settings.value("front").toBool()});
    }
    return files;
}

void setOpenFiles(const std::vector<OpenFile> &files)
{
    QSettings settings;
    settings.remove(openKey);
    settings.beginWriteArray(openKey);
    for (int index = 0; const auto &[path, viewpoint, isInFront] : files) {
        settings.setArrayIndex(index++);
        settings.setValue("path", path);
        settings.setValue("front", isInFront);
        if (viewpoint) {
            settings.setValue("zoom", viewpoint->zoom);
            settings.setValue("x", viewpoint->centre.x());
            settings.setValue("y", viewpoint->centre.y());
            settings.setValue("height", viewpoint->height);
            settings.setValue("yaw", viewpoint->yaw);
            settings.setValue("pitch", viewpoint->pitch);
        }
    }
    settings.endArray();
}

int rewindMegabytes()
{
    const int saved = QSettings().value(rewindKey).toInt();
    return saved > 0 ? std::min(saved, maxRewindMegabytes)
                     : static_cast<int>(Keyframes::defaultBudget >> 20);
}

void setRewindMegabytes(int megabytes)
{
    QSettings().setValue(rewindKey, megabytes);
}

QStringList consents()
{
    return QSettings().value(consentsKey).toStringList();
}

void addConsent(const QString &token)
{
    QStringList tokens = QStringList{token} + consents();
    tokens.removeDuplicates();
    QSettings().setValue(consentsKey, tokens.mid(0, maxConsents));
}

Theme theme()
{
    return QSettings().value(themeKey) == "light" ? Theme::Light : Theme::Dark;
}

void setTheme(Theme theme)
{
    QSettings().setValue(themeKey, theme == Theme::Light ? "light" : "dark");
}

std::optional<QLocale> language()
{
    const QString name = QSettings().value(languageKey).toString();
    return name.isEmpty() ? std::nullopt : std::optional(QLocale(name));
}

void setLanguage(const std::optional<QLocale> &language)
{
    QSettings().setValue(languageKey, language ? language->name() : QString());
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
