#pragma once

#include "editor/shell/commands.h"

#include <QHash>

namespace silt {

/// The keys of the commands in a window's menus. Those that the user changes are kept in the
/// settings.
class Keymap
{
public:
    /// Takes the keys that the commands have as their defaults, and gives them the user's.
    explicit Keymap(const QMenuBar &menus);

    /// Does the same for the commands that have come into the menus since.
    void apply();

    /// Takes the key from whatever else has it, and returns that one's title. No key unbinds.
    QString bind(QAction &action, const QKeySequence &key);
    void reset();

private:
    const QMenuBar &m_menus;
    QHash<QString, QList<QKeySequence>> m_defaults;
};

} // namespace silt
