#pragma once

#include "editor/document/viewpoint.h"
#include "editor/shell/preferences/theme.h"

#include <QLocale>
#include <QStringList>
#include <optional>
#include <vector>

class QMainWindow;

// These are the settings that Silt keeps from one start to the next. Later releases must go on
// reading the same keys.

namespace silt::settings {

/// Returns the most recent file first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

struct OpenFile
{
    QString path;
    std::optional<Viewpoint> viewpoint;
    bool isInFront = false;
};

/// Returns the files that were open when Silt last ended.
std::vector<OpenFile> openFiles();
void setOpenFiles(const std::vector<OpenFile> &files);

constexpr int maxRewindMegabytes = 1 << 20;
int rewindMegabytes();
void setRewindMegabytes(int megabytes);

/// Returns the tokens for the files that scenes may touch. The oldest tokens are forgotten.
QStringList consents();
void addConsent(const QString &token);

Theme theme();
void setTheme(Theme theme);

/// An empty value means the system's language.
std::optional<QLocale> language();
void setLanguage(const std::optional<QLocale> &language);

void saveLayout(const QMainWindow &window);
void restoreLayout(QMainWindow &window);

} // namespace silt::settings
