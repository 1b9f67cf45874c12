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
    /// A velocity of one cell a tick. Pressure is on the scale of the velocity that it can cause.
    static constexpr int unit = 1024;
    static constexpr int topSpeed = 3 * unit;
    static constexpr int topPressure = 12 * unit;
    static constexpr int topHeat = 2 * unit;

    explicit Airflow(Size cells)
        : blocks{divideRoundingUp(cells.width, blockSide) + 3,
                 divideRoundingUp(cells.height, blockSide) + 3}
        , across(blocks.area())
        , down(blocks.area())
        , pressure(blocks.area())
        , heat(blocks.area())
    {
    }

    static Point blockOf(Point cell) { return {cell.x / blockSide + 1, cell.y / blockSide + 1}; }
    std::size_t indexOf(Point block) const
    {
        return static_cast<std::size_t>(block.y) * blocks.width + block.x;
    }

    /// From the four sides of the cell's own block, so that nothing is felt through a wall.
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

    std::array<const Values *, 4> planes() const { return {&across, &down, &pressure, &heat}; }

    Size blocks;
    Values across; ///< through each block's left side
    Values down;   ///< through its top
    Values pressure;
    Values heat; ///< only lifts the air; it warms no cell
};

} // namespace silt::cells
