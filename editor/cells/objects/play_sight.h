#pragma once

#include "core/cells/engine/world_setup.h"

#include <QRectF>

// Play mode's camera goes by these rules, and so does the frame that shows it in the editor.
// A `room` is in real pixels, and a `sight` in cells.
namespace silt::cells {

double playZoomFor(const WorldSetup &setup, bool hasPlayer, QSizeF room);
/// Returns the way from the player to the centre of a camera that has come to rest.
QPointF lookAheadFor(int facing, QSizeF sight);
/// Returns the nearest centre from which as little as possible beyond the world is seen.
QPointF keptInWorld(QPointF centre, QSizeF sight, Size world);

/// Returns the cells that are in sight when a player starts in a box.
QRectF firstSightOf(const Box &player, const WorldSetup &setup, QSizeF room);

} // namespace silt::cells
