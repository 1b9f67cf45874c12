#include "core/cells/engine/liquid/flow_solver.h"
#include "core/cells/engine/liquid/leave_fire.h"
#include "core/cells/engine/liquid/nearest_places.h"
#include "core/cells/engine/liquid/streamline.h"
#include "core/cells/engine/liquid/trapped_air.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#include <ranges>

namespace silt::cells {

namespace {

/// Lets the layers under a cell sink by one, until it is like another, or at least of its material.
void drawFromBelow(LiveState &live, Point source, Point model)
{
    const Grid &grid = live.grid;
    std::optional<Point> found;
    // Grains count only on top, where they float. Those further down may lie on the ground.
    bool isOnTop = true;
    // The places that other cells have just left lie among the first.
    const auto isGap = [&](Point place) {
        return grid.isAiry(place) && place.y < source.y + LiquidFlow::reach;
    };
    for (Point place = source;
         grid.isLiquid(place) || isGap(place) || (isOnTop && grid.isPowder(place)); ++place.y) {
        isOnTop = isOnTop && !grid.isLiquid(place);
        if (grid.isAiry(place) || grid.materialAt(place) != grid.materialAt(model))
            continue;
        if (areAlike(grid, place, model)) {
            found = place;
            break;
        }
        found = found.value_or(place);
    }
    if (found && *found != source)
        live.exchange(source, *found);
}

/// Takes the one of the places `left` that gives its cell up for a target. The cells on the line
/// between shift, so that the place then has the one that arrives. A line is tried again only while
/// more than `retryingBudget` is left.
Point shiftLineTo(LiveState &live, Point target, NearestPlaces &left, Random random, Trace &trace,
                  int retryingBudget)
{
    std::vector<Point> &ends = trace.cells;
    const int side = random.chance(0.5) ? 1 : -1;
    // A line that ends at the side of a jet, far from any place that is left, is tried again from
    // liquid nearby. Otherwise the surface of a tank would turn up in its jet.
    bool isTraced = false;
    Point start = target;
    ends.clear();
    for (int attempt = 0; attempt < tuning::streamlineAttempts && !isTraced
                          && trace.budget > (attempt > 0 ? retryingBudget : 0);
         ++attempt) {
        for (int step = 0; step < 2 * attempt; ++step) {
            const Point next = start + sides[random.below(sides.size())];
            start = live.grid.isAiry(next) || live.grid.isSolid(next) ? start : next;
        }
        isTraced = traceToSurface(live, start, random.at(attempt), trace) && !ends.empty()
                   && (left.chooseNear(ends.back(), side)
                       < NearestPlaces::distanceBetween(target, ends.back()) / 2
                             + tuning::nearSourceCells);
    }
    keepEndsOfStretches(live.grid, ends);
    if (!isTraced)
        left.chooseNear(target, side);
    const Point source = left.takeChosen();
    // What leaves the far surface has to be what the line ends in, or liquids would mix there.
    // Without a line, it has to be what already lies at the target.
    const auto isLiquid = [&](Point place) { return live.grid.isLiquid(place); };
    drawFromBelow(live, source,
                  isTraced ? ends.back()
                           : (ends.empty()
                                  ? nearestInLine(live.grid, target, LiquidFlow::reach, isLiquid)
                                  : ends.front()));
    for (const Point end : ends | std::views::reverse) {
        if (isTraced && end != source)
            live.exchange(source, end);
    }
    return source;
}

/// Gas that had to trade places with liquid must not end up in other air than it came from. It goes
/// to a place that liquid has left in its own air, or else the trade is undone.
void returnGas(LiveState &live, Point place, Point home, std::span<const Point> vacated)
{
    const auto isAtHome = [&, room = live.rooms().at(home)](Point cell) {
        const auto isInRoom = [&](Point other) { return live.rooms().at(other) != RoomId::None; };
        return live.rooms().at(nearestInLine(live.grid, cell, LiquidFlow::reach, isInRoom)) == room;
    };
    if (!live.grid.isAiry(place) || isAtHome(place))
        return;
    const auto found = std::ranges::find_if(
        vacated, [&](Point cell) { return live.grid.isVacant(cell) && isAtHome(cell); });
    live.exchange(place, found != vacated.end() ? *found : home);
}

} // namespace

void carryCells(LiveState &live, const FlowBody &body, const SurfaceMoves &moves)
{
    const Size size = live.setup.size;
    const Random random = live.randomFor(RandomStream::Surface);
    const int budget = body.isMixed ? streamlineBudgetOf(*live.flowSolver, body) : 0;
    Trace trace{budget};
    const auto clamped = [=](Point place) {
        return Point{std::clamp(place.x, 0, size.width - 1),
                     std::clamp(place.y, 0, size.height - 1)};
    };
    // The flow counters go by where the liquid was before any of these moves.
    std::vector<Point> outlets = moves.gained;
    const auto isLiquid = [&](Point place) { return live.grid.isLiquid(place); };
    for (Point &outlet : outlets) {
        if (live.flowTracker.isCounting())
            outlet = nearestInLine(live.grid, clamped(outlet), LiquidFlow::reach, isLiquid);
    }
    std::vector<Point> sources;
    std::vector<std::pair<Point, Point>> strays;
    NearestPlaces left(body.isMixed ? moves.left : std::vector<Point>());
    for (std::size_t index = 0; const Point target : moves.gained) {
        const Point inside = clamped(target);
        const Point source =
            body.isMixed ? shiftLineTo(live, inside, left, random.at(target.x, target.y, index),
                                       trace, budget / 2)
                         : moves.left[index];
        live.flowTracker.reroute(live.materials(), source, outlets[index++], inside);
        if (target != inside || !live.grid.isAiry(target)) {
            live.flowTracker.note(live.grid.materialAt(source), source, inside);
            live.put(source, {});
            continue;
        }
        pushGasAside(live, target);
        leaveFireBehind(live, source, target);
        if (live.lookup[live.grid.materialAt(target)].isLastingGas && !live.rooms().list.empty())
            strays.emplace_back(source, target);
        sources.push_back(source);
        live.exchange(source, target);
        live.grid.row(Plane::Motion, target.y)[target.x] = motion::stamina;
    }
    for (const auto &[place, home] : strays)
        returnGas(live, place, home, sources);
}

} // namespace silt::cells
