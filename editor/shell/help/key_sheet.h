#pragma once

class QMenuBar;

namespace silt {

/// Shows what the mouse does, and every key as it is now bound for the scene in front.
void showKeySheet(const QMenuBar &menus);

} // namespace silt
