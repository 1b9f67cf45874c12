#pragma once

#include "editor/shell/commands/commands.h"

#include <QHash>

namespace silt {

/// Manages the keys of the commands in a window's menus. The user's changes are kept in the
/// settings.
class Keymap
{
public:
    /// Records the commands' present keys as their defaults, and then applies the user's keys.
    explicit Keymap(const QMenuBar &menus);

    /// Does the same as the constructor for commands that have been added to the menus since.
    void apply();

    /// Takes the key from any other command that has it, and returns that command's title. An empty
    /// key unbinds the action.
    QString bind(QAction &action, const QKeySequence &key);
    void reset();

private:
    const QMenuBar &m_menus;
    QHash<QString, QList<QKeySequence>> m_defaults;
};

} // namespace silt
