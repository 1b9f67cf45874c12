#pragma once

#include "core/base/geometry.h"

#include <array>
#include <vector>

namespace silt::cells {

/// The motion of a world's liquids, on a grid of square blocks that reaches `margin` blocks beyond
/// each edge. All of it is zero wherever liquid is at rest. Time counts in rounds of movement.
struct LiquidFlow
{
    static constexpr int blockSide = 4;
    static constexpr int margin = 2;
    static constexpr float maxSpeed = 8; ///< cells a round
    /// The surface moves by fewer cells than this in a round.
    static constexpr int reach = static_cast<int>(maxSpeed) + 1;
    static constexpr float maxPressure = 1e6;
    /// A distance of one cell in `surface`.
    static constexpr int surfaceUnit = 4096;
    static constexpr int maxDistance = 2 * surfaceUnit;

    struct BlockPlane
    {
        const char *name = nullptr; ///< its name in a file
        std::vector<float> LiquidFlow::*values = nullptr;
        float limit = 0; ///< the largest magnitude of its values
    };

    /// Clearing, hashing, compressing, saving and checking all go by this table.
    static constexpr std::array<BlockPlane, 4> planes()
    {
        return {{{"liquid_across", &LiquidFlow::across, maxSpeed},
                 {"liquid_down", &LiquidFlow::down, maxSpeed},
                 {"liquid_pressure", &LiquidFlow::pressure, maxPressure},
                 {"liquid_agitation", &LiquidFlow::agitation, maxSpeed}}};
    }

    explicit LiquidFlow(Size cells)
        : blocks{divideRoundingUp(cells.width, blockSide) + 2 * margin,
                 divideRoundingUp(cells.height, blockSide) + 2 * margin}
        , surface(blocks.area() * blockSide * blockSide)
    {
        for (const BlockPlane &plane : planes())
            (this->*plane.values).resize(blocks.area());
    }

    /// Returns the index of the block that a cell lies in.
    int blockOf(Point cell) const
    {
        return (cell.y + margin * blockSide) / blockSide * blocks.width
               + (cell.x + margin * blockSide) / blockSide;
    }

    /// Returns the upper left cell of a block.
    Point cornerOf(int block) const
    {
        // A product takes the place of a division, which would be a large part of a round.
        const auto row = static_cast<int>(block * rowsPerBlock >> fractionBits);
        return Point{block - row * blocks.width - margin, row - margin} * blockSide;
    }

    std::ptrdiff_t surfaceStride() const { return std::ptrdiff_t{blocks.width} * blockSide; }
    std::ptrdiff_t surfaceIndexOf(Point cell) const
    {
        return (cell.y + margin * blockSide) * surfaceStride() + cell.x + margin * blockSide;
    }

    Size blocks;
    static constexpr int fractionBits = 40;
    std::int64_t rowsPerBlock = (std::int64_t{1} << fractionBits) / blocks.width + 1;
    std::vector<float> across; ///< the velocity through each block's left face
    std::vector<float> down;   ///< the velocity through its top face
    /// Its unit is the pressure of one cell of water, under a gravity of one cell a round each
    /// round.
    std::vector<float> pressure;
    /// How fast the surface of the block's body of liquid has lately moved, in cells a round. It is
    /// above zero in just the blocks that flow.
    std::vector<float> agitation;
    /// For each cell, its distance from the surface: below zero in liquid, and zero where it takes
    /// no part. It remembers movement of less than a cell.
    std::vector<std::int16_t> surface;
};

} // namespace silt::cells
