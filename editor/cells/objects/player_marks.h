#pragma once

#include "core/cells/engine/world_setup.h"
#include "editor/view/flat_camera.h"

class QPainter;

namespace silt::cells {

/// Draws how far the player could jump to either side, if it stood at the edge of a ledge.
void drawJumpReach(const SceneObject &player, double gravity, const FlatCamera &camera,
                   QPainter &painter);
/// Draws the frame of what play mode shows at the start.
void drawFirstSight(const SceneObject &player, const WorldSetup &setup, QSizeF screen,
                    const FlatCamera &camera, QPainter &painter);

} // namespace silt::cells
