#pragma once

#include <QString>
#include <optional>

class QWidget;

namespace silt {

// Both start in the folder that either last ended in.

std::optional<QString> askToOpen(QWidget *parent, const QString &title, const QString &filter);

enum class Suggestion {
    NewFile, ///< it gets a number if there is such a file, which may be anyone's
    OwnFile, ///< the caller has written it before
};

/// `suggestion` is a file's name or whole path. Its suffix is added to a name typed without one,
/// before any question about replacing a file.
std::optional<QString> askToSave(QWidget *parent, const QString &title, const QString &filter,
                                 const QString &suggestion, Suggestion sort = Suggestion::NewFile);

} // namespace silt
