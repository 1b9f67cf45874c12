#pragma once

#include "core/cells/design/object_groups.h"
#include "core/cells/design/turning.h"

// These change where objects lie, and nothing else about the layer.
namespace silt::cells {

enum class Course { Across, Down };
enum class Alignment { Start, Middle, End };

void shiftGroup(ObjectLayer &layer, const ObjectGroup &group, Point shift);
/// Shortens a shift, so that it takes nothing further out of the world than it already is.
Point shiftWithin(Size world, const Box &extent, Point shift);

void alignGroup(ObjectLayer &layer, const ObjectGroup &group, Course course, Alignment alignment);
/// Makes the gaps between neighbours equal, within the room that the group takes.
void distributeGroup(ObjectLayer &layer, const ObjectGroup &group, Course course);
/// Puts the corner of each box, or the middle of a joint, on the nearest crossing of a grid.
void snapGroup(ObjectLayer &layer, const ObjectGroup &group, int gridSide);

/// Takes objects along with cells that are turned, and scaled from one box to another. Directions,
/// motors and points turn too. A player or a creature keeps its size.
void turnGroup(ObjectLayer &layer, const ObjectGroup &group, Turn turn, const Box &from,
               const Box &to);

} // namespace silt::cells
