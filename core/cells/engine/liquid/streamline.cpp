#include "core/cells/engine/liquid/streamline.h"

#include <limits>

namespace silt::cells {

namespace {

/// Walks against the flow, from one cell of liquid to the next that a streamline passes through.
/// The flow knows only blocks, so the line crosses their solid cells too, and leaves those out.
class Upstream
{
public:
    Upstream(const LiveState &live, Point start, Random random);

    enum class Step { Moved, ReachedSurface, Stuck };

    Point place() const { return m_corner + m_cell; }
    Step advance();

private:
    static constexpr int blockSide = LiquidFlow::blockSide;

    /// Takes the line into the next cell, whatever that holds. Returns whether it could.
    bool crossBorder();
    /// The line has just left its block. Returns whether it can go on.
    bool leaveBlock();
    void enterBlock(Point place);
    float anyShare() { return static_cast<float>(m_random.below(1024)) / 1024; }

    const Grid &m_grid;
    const FlowSolver &m_solver;
    Random m_random;
    int m_block = 0;
    Point m_corner; ///< of the block
    Point m_cell;   ///< from the corner
    // Each vector has a lane for the axis across, and one for the axis down. The others are zero.
    RowFloats m_origin{}; ///< the same as `m_cell`
    RowFloats m_within{}; ///< the exact place, from the corner
    /// The velocity against the flow at the block's first face, and its change over a cell.
    RowFloats m_speeds{};
    RowFloats m_slopes{};
};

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
bool Upstream::crossBorder()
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

int maxLengthOf(const Grid &grid)
{
    return 2 * (grid.size().width + grid.size().height);
}

} // namespace

// These two are compiled with all that they call, so that a line stays in registers.

[[gnu::flatten]] bool traceToSurface(const LiveState &live, Point start, Random random,
                                     Trace &trace)
{
    trace.cells.clear();
    Upstream line(live, start, random);
    for (int left = maxLengthOf(live.grid); left > 0; --left, --trace.budget) {
        if (const Upstream::Step step = line.advance(); step != Upstream::Step::Moved)
            return step == Upstream::Step::ReachedSurface;
        trace.cells.push_back(line.place());
    }
    return false;
}

[[gnu::flatten]] bool traceLoop(const LiveState &live, Point top, Random random, Trace &trace)
{
    constexpr int slack = 2;
    trace.cells.assign(1, top);
    Upstream line(live, top, random);
    bool hasLeft = false;
    for (int left = maxLengthOf(live.grid); left > 0; --left, --trace.budget) {
        if (line.advance() != Upstream::Step::Moved || line.place().y < top.y - slack)
            return false;
        const Point gone = line.place() - top;
        if (hasLeft && std::abs(gone.x) <= 1 && gone.y <= slack)
            return true;
        hasLeft = hasLeft || gone.y > slack;
        trace.cells.push_back(line.place());
    }
    return false;
}

void keepEndsOfStretches(const Grid &grid, std::vector<Point> &cells)
{
    if (cells.empty())
        return;
    auto last = cells.begin();
    Point first = *last; // of the latest stretch
    for (const Point cell : cells) {
        // A branch would be mispredicted at every other cell of a mixture.
        const bool differs = !areAlike(grid, first, cell);
        last += differs ? 1 : 0;
        first = {differs ? cell.x : first.x, differs ? cell.y : first.y};
        *last = cell;
    }
    cells.erase(last + 1, cells.end());
}

} // namespace silt::cells
