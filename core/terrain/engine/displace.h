#pragma once

#include "core/terrain/engine/live_state.h"

#include <glm/vec2.hpp>

namespace silt::terrain {

/// Matter that an object has taken the place of.
struct DisplacedMatter
{
    Point column;
    Height level = 0;
    Height amount = 0;
    MaterialId material{};
};

/// Pushes displaced matter ahead of an object, to the first columns that have room at its level and
/// where it would not lie too steeply. Returns the amount that a wall stopped.
Height push(LiveState &live, const ColumnCast &object, const DisplacedMatter &displaced,
            glm::dvec2 direction);

/// Moves displaced matter out from under an object, by the shortest route to the edge of the
/// contact area, and spreads it into a rim there. Matter with no route out ends on top of whatever
/// blocks it.
void squeeze(LiveState &live, const ColumnCast &object,
             std::span<const DisplacedMatter> allDisplaced);

} // namespace silt::terrain
