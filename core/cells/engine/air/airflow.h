#pragma once

#include "core/base/geometry.h"

#include <array>
#include <vector>

namespace silt::cells {

/// The air of a world, on a coarse grid of square blocks. Around the world's own blocks lies a ring
/// of still air at normal pressure, one block wide at the top and left and two elsewhere.
struct Airflow
{
    using Values = std::vector<std::int16_t>;

    static constexpr int blockSide = 4;
    /// This value stands for a velocity of one cell per tick. Pressure is on the scale of the
    /// velocity that it can cause.
    static constexpr int unit = 1024;
    static constexpr int maxSpeed = 3 * unit;
    static constexpr int maxPressure = 12 * unit;
    static constexpr int maxHeat = 2 * unit;

    struct BlockPlane
    {
        const char *name = nullptr; ///< the plane's name in a file
        Values Airflow::*values = nullptr;
        int limit = 0; ///< the largest magnitude that its values may have
    };

    /// Clearing, hashing, compressing, saving and checking all go by this table.
    static constexpr std::array<BlockPlane, 4> planes()
    {
        return {{{"air_across", &Airflow::across, maxSpeed},
                 {"air_down", &Airflow::down, maxSpeed},
                 {"air_pressure", &Airflow::pressure, maxPressure},
                 {"air_heat", &Airflow::heat, maxHeat}}};
    }

    explicit Airflow(Size cells)
        : blocks{divideRoundingUp(cells.width, blockSide) + 3,
                 divideRoundingUp(cells.height, blockSide) + 3}
    {
        for (const BlockPlane &plane : planes())
            (this->*plane.values).resize(blocks.area());
    }

    static Point blockOf(Point cell) { return {cell.x / blockSide + 1, cell.y / blockSide + 1}; }
    std::size_t indexOf(Point block) const
    {
        return static_cast<std::size_t>(block.y) * blocks.width + block.x;
    }

    /// Interpolates between the four sides of the cell's own block, so that air behind a wall has
    /// no effect.
    Point velocityAt(Point cell) const
    {
        const std::size_t at = indexOf(blockOf(cell));
        const auto between = [](int near, int far, int coordinate) {
            const int past = 2 * (coordinate & (blockSide - 1)) + 1;
            return (near * (2 * blockSide - past) + far * past) / (2 * blockSide);
        };
        return {between(across[at], across[at + 1], cell.x),
                between(down[at], down[at + blocks.width], cell.y)};
    }

    int pressureAt(Point cell) const { return pressure[indexOf(blockOf(cell))]; }

    Size blocks;
    Values across; ///< the velocity through each block's left side
    Values down;   ///< the velocity through each block's top
    Values pressure;
    Values heat; ///< only lifts the air; it warms no cell
};

} // namespace silt::cells
