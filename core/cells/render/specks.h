#pragma once

#include "core/cells/engine/state/state.h"
#include "core/cells/render/appearance.h"

namespace silt::cells {

/// A pixel that is no cell of the grid: a thrown cell, or part of a rope, an actor or an object.
struct Speck
{
    enum class Depth : std::uint8_t {
        Front,
        Among,  ///< it shows faintly through solids
        Behind, ///< solids hide it
    };

    Point pixel;
    Look look;
    Depth depth = Depth::Front;

    /// Returns what the pixel shows, given the look of its cell.
    Look over(const Look &cell) const;

    bool operator==(const Speck &) const = default;
};

/// The rearmost comes first. A pixel is `step` cells wide.
std::vector<Speck> specksOf(const WorldSetup &setup, const State &state,
                            const Appearance &appearance, int step);

} // namespace silt::cells
