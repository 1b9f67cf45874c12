#pragma once

#include <QStringList>

class QMainWindow;

// What Silt remembers from one start to the next. Later releases must go on reading these keys.

namespace silt::settings {

/// The latest first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

/// The file that was open at the end, if the scene had one.
QString lastFile();
void setLastFile(const QString &path);

void saveLayout(const QMainWindow &window);
void restoreLayout(QMainWindow &window);

} // namespace silt::settings
