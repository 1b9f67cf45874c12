#include "core/cells/engine/liquid/streamline.h"

#include <limits>

namespace silt::cells {

namespace {

constexpr int blockSide = LiquidFlow::blockSide;

} // namespace

Upstream::Upstream(const LiveState &live, Point start, Random random)
    : m_grid(live.grid)
    , m_solver(*live.flowSolver)
    , m_random(random)
    , m_within{anyShare(), anyShare()}
{
    enterBlock(start);
}

/// Which border comes first cannot be predicted, so both axes are worked out at once without a
/// branch.
inline bool Upstream::crossBorder()
{
    constexpr RowFloats never = RowFloats{} + std::numeric_limits<float>::max();
    const RowFloats velocity = m_speeds + m_slopes * m_within;
    const RowInts isForward = velocity > 0;
    const RowFloats opposite = m_origin + 1;
    const RowFloats border = isForward ? opposite : m_origin;
    const RowFloats times = velocity != 0 ? (border - m_within) / velocity : never;
    const RowFloats others = __builtin_shufflevector(times, times, 1, 0, 3, 2);
    const RowFloats time = times < others ? times : others;
    if (time[0] >= never[0])
        return false;
    const RowInts isCrossed = (times < others) | ((times == others) & RowInts{0, -1, 0, 0});
    const RowFloats reached = m_within + velocity * time;
    const RowFloats atLeast = reached > m_origin ? reached : m_origin;
    m_within = isCrossed ? border : (atLeast < opposite ? atLeast : opposite);
    const RowInts step = isCrossed & (~isForward | 1);
    m_origin += __builtin_convertvector(step, RowFloats);
    m_cell = m_cell + Point{step[0], step[1]};
    return static_cast<unsigned>(m_cell.x | m_cell.y) < blockSide || leaveBlock();
}

Upstream::Step Upstream::advance()
{
    // A line may leave the liquid for a moment, at a bubble or at the ragged side of a jet.
    constexpr int maxAiryCells = 3;
    int airyCells = 0;
    for (int left = 4 * blockSide; left > 0 && crossBorder(); --left) {
        if ((m_solver.domain[m_block].open >> (m_cell.y * blockSide + m_cell.x) & 1) == 0)
            continue;
        if (!m_grid.size().contains(place()))
            return Step::ReachedSurface;
        if (!m_grid.isAiry(place()))
            return Step::Moved;
        if (++airyCells > maxAiryCells)
            break;
    }
    return airyCells > 0 ? Step::ReachedSurface : Step::Stuck;
}

bool Upstream::leaveBlock()
{
    const int axis = static_cast<unsigned>(m_cell.x) < blockSide ? 1 : 0;
    const int face = m_block + (m_cell.x == blockSide ? 1 : 0)
                     + (m_cell.y == blockSide ? m_solver.flow.blocks.width : 0);
    const float aperture = (axis == 0 ? m_solver.left : m_solver.top).aperture[face];
    if (aperture == 0) {
        // Only the size of the steps has led the line to a closed face, so it goes on along that.
        m_cell = {std::clamp(m_cell.x, 0, blockSide - 1), std::clamp(m_cell.y, 0, blockSide - 1)};
        m_origin = RowFloats{static_cast<float>(m_cell.x), static_cast<float>(m_cell.y)};
        m_speeds[axis] = m_slopes[axis] = 0;
        return m_speeds[1 - axis] != 0 || m_slopes[1 - axis] != 0;
    }
    // What passes the open part of a face comes from all along it.
    if (aperture < 1)
        (axis == 0 ? m_cell.y : m_cell.x) = m_random.below(blockSide);
    enterBlock(place());
    return true;
}

/// The line keeps its place within its cell.
void Upstream::enterBlock(Point place)
{
    const LiquidFlow &flow = m_solver.flow;
    m_block = flow.blockOf(place);
    m_cell = {place.x & (blockSide - 1), place.y & (blockSide - 1)};
    m_corner = place - m_cell;
    const RowFloats origin{static_cast<float>(m_cell.x), static_cast<float>(m_cell.y)};
    m_within += origin - std::exchange(m_origin, origin);
    const auto speedsAt = [&](int left, int top) {
        return -RowFloats{flow.across[left] * m_solver.left.aperture[left],
                          flow.down[top] * m_solver.top.aperture[top]};
    };
    m_speeds = speedsAt(m_block, m_block);
    m_slopes = (speedsAt(m_block + 1, m_block + flow.blocks.width) - m_speeds) / blockSide;
}

} // namespace silt::cells
