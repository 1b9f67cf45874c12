#include "core/cells/engine/liquid/streamline.h"

#include <cmath>

namespace silt::cells {

namespace {

constexpr int blockSide = LiquidFlow::blockSide;

constexpr int inBlock(int coordinate)
{
    return coordinate & (blockSide - 1);
}

} // namespace

Upstream::Upstream(const LiveState &live, Point start, Random random)
    : m_grid(live.grid)
    , m_solver(*live.flowSolver)
    , m_random(random)
    , m_cell{start.x, start.y}
    , m_within{anyShare(), anyShare()}
{
    enterBlock();
}

Upstream::Step Upstream::advance()
{
    // A line may leave the liquid for a moment, at a bubble or at the ragged side of a jet.
    constexpr int maxAiryCells = 3;
    int airyCells = 0;
    for (int left = 4 * blockSide; left > 0 && crossBorder(); --left) {
        const bool isOpen =
            (m_solver.domain[m_block].open >> (inBlock(m_cell[1]) * blockSide + inBlock(m_cell[0]))
             & 1)
            != 0;
        if (!isOpen)
            continue;
        if (!m_grid.size().contains(place()))
            return Step::ReachedSurface;
        if (m_grid.isLiquid(place()))
            return Step::Moved;
        if (++airyCells > maxAiryCells)
            break;
    }
    return airyCells > 0 ? Step::ReachedSurface : Step::Stuck;
}

bool Upstream::crossBorder()
{
    std::array<float, 2> velocity{};
    std::array<float, 2> rest{}; // the way to the border ahead
    for (const int axis : {0, 1}) {
        velocity[axis] =
            m_speeds[axis]
            + m_slopes[axis] * (static_cast<float>(inBlock(m_cell[axis])) + m_within[axis]);
        rest[axis] = velocity[axis] > 0 ? 1 - m_within[axis] : m_within[axis];
    }
    const int axis =
        velocity[1] == 0 || rest[0] * std::abs(velocity[1]) < rest[1] * std::abs(velocity[0]) ? 0
                                                                                              : 1;
    const int other = 1 - axis;
    if (velocity[axis] == 0)
        return false;
    const bool isForward = velocity[axis] > 0;
    m_within[other] = std::clamp(
        m_within[other] + velocity[other] * rest[axis] / std::abs(velocity[axis]), 0.F, 1.F);
    const bool leavesBlock = inBlock(m_cell[axis]) == (isForward ? blockSide - 1 : 0);
    const int face = m_block + (isForward ? (axis == 0 ? 1 : m_solver.flow.blocks.width) : 0);
    const float aperture =
        leavesBlock ? (axis == 0 ? m_solver.left : m_solver.top).aperture[face] : 1;
    if (aperture == 0) {
        // Only the size of the steps has led the line to a closed face, so it goes on along that.
        m_speeds[axis] = m_slopes[axis] = 0;
        return m_speeds[other] != 0 || m_slopes[other] != 0;
    }
    m_within[axis] = isForward ? 0 : 1;
    m_cell[axis] += isForward ? 1 : -1;
    // What passes the open part of a face comes from all along it.
    if (aperture < 1)
        m_cell[other] += m_random.below(blockSide) - inBlock(m_cell[other]);
    if (leavesBlock)
        enterBlock();
    return true;
}

void Upstream::enterBlock()
{
    const LiquidFlow &flow = m_solver.flow;
    m_block = flow.blockOf(place());
    const int below = m_block + flow.blocks.width;
    m_speeds = {-flow.across[m_block] * m_solver.left.aperture[m_block],
                -flow.down[m_block] * m_solver.top.aperture[m_block]};
    m_slopes = {(-flow.across[m_block + 1] * m_solver.left.aperture[m_block + 1] - m_speeds[0])
                    / blockSide,
                (-flow.down[below] * m_solver.top.aperture[below] - m_speeds[1]) / blockSide};
}

} // namespace silt::cells
