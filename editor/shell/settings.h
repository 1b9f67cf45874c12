#pragma once

#include "editor/document/viewpoint.h"

#include "editor/shell/theme.h"
#include <QLocale>
#include <QStringList>
#include <optional>
#include <vector>

class QMainWindow;

// What Silt remembers from one start to the next. Later releases must go on reading these keys.

namespace silt::settings {

/// The latest first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

struct OpenFile
{
    QString path;
    std::optional<Viewpoint> viewpoint;
    bool isInFront = false;
};

/// Those that were open at the end.
std::vector<OpenFile> openFiles();
void setOpenFiles(const std::vector<OpenFile> &files);

constexpr int mostRewindMegabytes = 1 << 20;
int rewindMegabytes();
void setRewindMegabytes(int megabytes);

/// Tokens for the files that scenes may touch. The oldest are forgotten.
QStringList consents();
void addConsent(const QString &token);

Theme theme();
void setTheme(Theme theme);

/// Nothing stands for the system's.
std::optional<QLocale> language();
void setLanguage(const std::optional<QLocale> &language);

void saveLayout(const QMainWindow &window);
void restoreLayout(QMainWindow &window);

} // namespace silt::settings
