#pragma once

#include <QStringList>
#include <optional>

class QWidget;

namespace silt {

// These dialogs start in the folder where the user last chose a file.

std::optional<QString> askToOpen(QWidget *parent, const QString &title, const QString &filter);
/// Starts in `folder` if one is given. Returns an empty list if the user cancels.
QStringList askToOpenSeveral(QWidget *parent, const QString &title, const QString &filter,
                             const QString &folder = {});

enum class Suggestion {
    NewFile, ///< a number is added if the file exists, as it may be anyone's
    OwnFile, ///< the caller has written it before
};

/// `suggestion` is a file's name or whole path. Its suffix is added to a name typed without one,
/// before any question about replacing a file.
std::optional<QString> askToSave(QWidget *parent, const QString &title, const QString &filter,
                                 const QString &suggestion, Suggestion sort = Suggestion::NewFile);

} // namespace silt
