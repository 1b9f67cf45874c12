#pragma once

#include "editor/play/hud.h"
#include "editor/view/flat_camera.h"

class QPainter;

namespace silt::cells {

/// The painter's units are real pixels. The lowest `covered` of them are left to a bar.
void drawHud(const Hud &hud, const FlatCamera &camera, int covered, QPainter &painter);

} // namespace silt::cells
