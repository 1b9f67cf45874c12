#pragma once

class QDockWidget;
class QMenuBar;

namespace silt {

/// Asks for a command by its name, and carries it out. The rows of `settings` are found too.
void showCommandPalette(const QMenuBar &menus, QDockWidget &settings);

} // namespace silt
