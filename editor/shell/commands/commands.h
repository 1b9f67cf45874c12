#pragma once

#include <QString>

#include <vector>

class QAction;
class QMenuBar;

namespace silt {

/// An action that can be found in the menus.
struct Command
{
    QAction *action = nullptr;
    QString title; ///< includes the menus that lead to it
};

/// Returns every action that has an id, in the order of the menus.
std::vector<Command> commandsIn(const QMenuBar &menus);

/// Returns whether a title has every word of a search, in any order.
bool matches(const QString &title, const QString &search);

} // namespace silt
