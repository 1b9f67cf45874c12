#include "core/cells/engine/liquid/flow_solver.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#include <cmath>
#include <cstring>
#include <ranges>

namespace silt::cells {

namespace {

bool areAlike(const Grid &grid, Point first, Point second)
{
    const auto match = [&](Plane plane) {
        return grid.byteAt(plane, first) == grid.byteAt(plane, second);
    };
    return match(Plane::Material)
           && std::abs(grid.warmthAt(first) - grid.warmthAt(second)) < tuning::minCarriedWarmth
           && (!grid.hasTint() || (match(Plane::Red) && match(Plane::Green) && match(Plane::Blue)));
}

/// Walks against the flow, from one cell to the next that a streamline passes through.
class Upstream
{
public:
    Upstream(const LiveState &live, Point start, Random random)
        : m_grid(live.grid)
        , m_solver(*live.flowSolver)
        , m_flow(live.liquidFlow())
        , m_place(start)
        , m_within{static_cast<float>(random.below(1000)) / 1000,
                   static_cast<float>(random.below(1000)) / 1000}
    {
    }

    enum class Step { Moved, ReachedSurface, Stuck };

    Point place() const { return m_place; }

    Step advance()
    {
        readVelocity();
        if (m_velocity == std::array{0.F, 0.F})
            return Step::Stuck;
        const auto timeToBorder = [this](int axis) {
            return m_velocity[axis] == 0
                       ? INFINITY
                       : ((m_velocity[axis] > 0 ? 1 : 0) - m_within[axis]) / m_velocity[axis];
        };
        const int axis = timeToBorder(0) < timeToBorder(1) ? 0 : 1;
        const int other = 1 - axis;
        m_within[other] =
            std::clamp(m_within[other] + m_velocity[other] * timeToBorder(axis), 0.F, 1.F);
        m_within[axis] = m_velocity[axis] > 0 ? 0 : 1;
        const Point ahead = m_place + stepAlong(axis);
        const Point aside = stepAlong(other);
        // The line keeps to the liquid along a wall, and along the ragged side of a jet.
        for (const Point next : {ahead, ahead + aside, ahead - aside}) {
            if (isLiquid(next)
                && !(m_grid.isSolid(ahead) && m_grid.isSolid(m_place + next - ahead))) {
                m_place = next;
                return Step::Moved;
            }
        }
        const bool isMainWay = std::abs(m_velocity[axis]) >= std::abs(m_velocity[other]);
        if ((m_grid.isSolid(ahead) || !isMainWay) && isLiquid(m_place + aside)) {
            m_place = m_place + aside;
            return Step::Moved;
        }
        return m_grid.isSolid(ahead) ? Step::Stuck : Step::ReachedSurface;
    }

private:
    bool isLiquid(Point cell) const { return !m_grid.isAiry(cell) && !m_grid.isSolid(cell); }

    Point stepAlong(int axis) const
    {
        return Point{1 - axis, axis} * (m_velocity[axis] > 0 ? 1 : -1);
    }

    /// A cell that a wall cuts off from its block has no velocity, so the line goes straight on
    /// there.
    void readVelocity()
    {
        const int block = m_flow.blockOf(m_place);
        // What passes through the open part of a face is spread over all of it, so that lines keep
        // their spacing.
        const auto speedAt = [block](const std::vector<float> &speeds,
                                     const std::vector<float> &apertures, int step, int coordinate,
                                     float within) {
            const float share = (static_cast<float>(coordinate % LiquidFlow::blockSide) + within)
                                / LiquidFlow::blockSide;
            const float near = speeds[block] * apertures[block];
            return -(near + (speeds[block + step] * apertures[block + step] - near) * share);
        };
        const std::array here{
            speedAt(m_flow.across, m_solver.left.aperture, 1, m_place.x, m_within[0]),
            speedAt(m_flow.down, m_solver.top.aperture, m_flow.blocks.width, m_place.y,
                    m_within[1])};
        if (here != std::array{0.F, 0.F})
            m_velocity = here;
    }

    const Grid &m_grid;
    const FlowSolver &m_solver;
    const LiquidFlow &m_flow;
    Point m_place;
    std::array<float, 2> m_within;
    std::array<float, 2> m_velocity{}; ///< it points upstream
};

/// Lists the last cell of each stretch of like cells on the streamline that leads to a place.
/// Moving each of those one place up the list shifts the whole line. Returns whether it comes from
/// a surface.
bool traceUpstream(const LiveState &live, Point place, Random random, std::vector<Point> &ends)
{
    const Grid &grid = live.grid;
    Upstream line(live, place, random);
    Point first; // the first cell of the latest stretch
    for (int left = 2 * (grid.size().width + grid.size().height); left > 0; --left) {
        if (const Upstream::Step step = line.advance(); step != Upstream::Step::Moved)
            return step == Upstream::Step::ReachedSurface;
        if (ends.empty() || !areAlike(grid, first, line.place()))
            ends.push_back(first = line.place());
        ends.back() = line.place();
    }
    return false;
}

/// Lets the layers under a cell sink by one, until it has the material that is wanted.
void drawFromBelow(LiveState &live, Point source, MaterialId wanted)
{
    const Grid &grid = live.grid;
    for (Point place = source; !grid.isAiry(place) && !grid.isSolid(place); ++place.y) {
        if (grid.materialAt(place) == wanted) {
            live.exchange(source, place);
            return;
        }
    }
}

int distanceBetween(Point first, Point second)
{
    return std::abs(first.x - second.x) + std::abs(first.y - second.y);
}

/// Chooses which of the places `left` gives its cell up for a target, moves that to their end, and
/// returns it. The cells on the line between shift, so that the place then has the one that
/// arrives.
Point shiftLineTo(LiveState &live, Point target, std::vector<Point> &left, Random random,
                  std::vector<Point> &ends)
{
    const auto chooseNear = [&](Point end) {
        std::iter_swap(std::ranges::min_element(
                           left, {}, [=](Point place) { return distanceBetween(place, end); }),
                       std::prev(left.end()));
        return distanceBetween(left.back(), end);
    };
    // A line that ends at the side of a jet, far from any place that is left, is tried again from
    // liquid nearby. Otherwise the surface of a tank would turn up in its jet.
    bool isTraced = false;
    Point start = target;
    ends.clear();
    for (int attempt = 0; attempt < tuning::streamlineAttempts && !isTraced; ++attempt) {
        for (int step = 0; step < 2 * attempt; ++step) {
            const Point next = start + sides[random.below(sides.size())];
            start = live.grid.isAiry(next) || live.grid.isSolid(next) ? start : next;
        }
        ends.clear();
        isTraced = traceUpstream(live, start, random.at(attempt), ends) && !ends.empty()
                   && (chooseNear(ends.back())
                       < distanceBetween(target, ends.back()) / 2 + tuning::nearSourceCells);
    }
    if (!isTraced)
        chooseNear(target);
    const Point source = left.back();
    // What leaves the far surface has to be what the line ends in, or liquids would mix there.
    if (!ends.empty())
        drawFromBelow(live, source, live.grid.materialAt(isTraced ? ends.back() : ends.front()));
    for (const Point end : ends | std::views::reverse) {
        if (isTraced && end != source)
            live.exchange(source, end);
    }
    return source;
}

/// Returns the nearest liquid in a straight line from a place, or the place if none is within a
/// round's reach.
Point liquidBeside(const Grid &grid, Point place)
{
    std::array<bool, sides.size()> isWalled{};
    for (int distance = 1; distance <= LiquidFlow::maxSpeed + 1; ++distance) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const Point other = place + sides[side] * distance;
            isWalled[side] = isWalled[side] || grid.isSolid(other);
            if (!isWalled[side] && !grid.isAiry(other))
                return other;
        }
    }
    return place;
}

/// Gas in the way goes into empty space beside it, rather than to where the liquid comes from.
void pushGasAside(LiveState &live, Point place)
{
    for (const Point side : sides) {
        if (!live.grid.isVacant(place) && live.grid.isVacant(place + side))
            live.exchange(place, place + side);
    }
}

} // namespace

void carryCells(LiveState &live, const FlowBody &body, SurfaceMoves moves)
{
    const Size size = live.setup.size;
    const Random random = live.randomFor(RandomStream::Surface);
    std::vector<Point> ends;
    const auto clamped = [=](Point place) {
        return Point{std::clamp(place.x, 0, size.width - 1),
                     std::clamp(place.y, 0, size.height - 1)};
    };
    // The flow counters go by where the liquid was before any of these moves.
    std::vector<Point> outlets = moves.gained;
    for (Point &outlet : outlets)
        outlet = live.flowTracker.isCounting() ? liquidBeside(live.grid, clamped(outlet)) : outlet;
    for (std::size_t index = 0; const Point target : moves.gained) {
        const Point inside = clamped(target);
        const Point source = body.isMixed ? shiftLineTo(live, inside, moves.left,
                                                        random.at(target.x, target.y), ends)
                                          : moves.left.back();
        moves.left.pop_back();
        live.flowTracker.reroute(live.materials(), source, outlets[index++], inside);
        if (target != inside) {
            live.flowTracker.note(live.grid.materialAt(source), source, inside);
            live.put(source, {});
            continue;
        }
        pushGasAside(live, target);
        live.exchange(source, target);
        live.grid.row(Plane::Motion, target.y)[target.x] = motion::stamina;
    }
}

} // namespace silt::cells
