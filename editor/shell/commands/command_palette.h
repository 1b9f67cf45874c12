#pragma once

class QMenuBar;

namespace silt {

/// Asks for a command by its name, and carries it out.
void showCommandPalette(const QMenuBar &menus);

} // namespace silt
