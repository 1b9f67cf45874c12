#pragma once

#include "editor/view/graphics.h"

class QWidget;

namespace silt {

/// Shows the version, how the canvas is drawn, and the licences.
void showAbout(QWidget &window, Graphics graphics);

} // namespace silt
