#pragma once

#include <QString>
#include <optional>

class QWidget;

namespace silt {

// Both start in the folder that either last ended in.

std::optional<QString> askToOpen(QWidget *parent, const QString &title, const QString &filter);

/// `suggestion` is a file's name or whole path. Its suffix is added to a name typed without one,
/// before any question about replacing a file.
std::optional<QString> askToSave(QWidget *parent, const QString &title, const QString &filter,
                                 const QString &suggestion);

} // namespace silt
