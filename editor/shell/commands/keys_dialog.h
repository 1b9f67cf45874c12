#pragma once

class QMenuBar;

namespace silt {

class Keymap;

/// Lets the user change the keys of the commands in the menus.
void editKeys(Keymap &keymap, const QMenuBar &menus);

} // namespace silt
