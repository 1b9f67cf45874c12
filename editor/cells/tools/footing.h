#pragma once

#include "editor/cells/tools/cell_tool_context.h"

namespace silt::cells {

/// Whether such an object would look wrong in mid-air.
bool standsOnGround(SceneObject::Type type);
/// Whether a clip is one upright prefab with such an object at its foot.
bool standsOnGround(const Clip &clip);

/// Returns the top cell of the ground, if that is within three cells of a place.
std::optional<Point> groundAt(const CellToolContext &context, Point cell);
/// Works like `groundAt()`, but looks about as far down as a player is able to jump.
std::optional<Point> groundUnder(const CellToolContext &context, Point cell);

/// Returns a box that shuts the passage at a place from its floor to its ceiling, if both are near.
std::optional<Box> doorwayAt(const CellToolContext &context, Point cell);

} // namespace silt::cells
