#include "core/cells/engine/state/live_state.h"
#include "core/base/assert.h"
#include "core/cells/engine/tuning.h"

#include <cstring>

namespace silt::cells {

LiveState::LiveState(WorldSetup worldSetup, Seed seed, const StepOptions &options)
    : setup(std::move(worldSetup))
    , random(seed)
    , simd(options.simd)
    , workers(options.threads)
    , lookup(setup)
    , grid(setup.size, lookup)
    , activity(setup.size, options.sleep)
    , air(setup.size)
    , roomTracker(setup.size)
    , carried((setup.size.height / LiquidFlow::blockSide + 1) * grid.stride())
{
    counts[indexOf(MaterialId::Empty)] = setup.size.area();
}

void LiveState::setSetup(const WorldSetup &worldSetup)
{
    setup = worldSetup;
    lookup = MaterialLookup(setup);
    wiring = Wiring(setup.settings.objects);
    goalTracker = GoalTracker(goalTracker.study(), materials());
}

std::pair<int, int> LiveState::rowsOf(int band) const
{
    return {band * bandHeight, std::min((band + 1) * bandHeight, setup.size.height)};
}

bool LiveState::beginPass()
{
    awakePatches = activity.beginPass();
    lastAwakeTick = awakePatches > 0 ? tick : lastAwakeTick;
    return awakePatches > 0;
}

bool LiveState::isPoweredAt(Point place) const
{
    const Material &material = materialAt(place);
    return !material.needsPower || (grid.byteAt(Plane::Marks, place) & marks::charge) != 0
           || (material.holdsPower() && !grid.isBurning(place)
               && grid.byteAt(Plane::Timer, place) != 0);
}

std::vector<Point> LiveState::placesOf(MaterialId id) const
{
    std::vector<Point> places;
    const auto [width, height] = setup.size;
    for (int y = 0; y < height && std::ssize(places) < counts[indexOf(id)]; ++y) {
        const std::uint8_t *row = grid.row(Plane::Material, y);
        for (int x = 0; const void *found = std::memchr(row + x, static_cast<int>(id), width - x);
             ++x) {
            x = static_cast<int>(static_cast<const std::uint8_t *>(found) - row);
            places.push_back({x, y});
        }
    }
    return places;
}

bool LiveState::has(Phase phase) const
{
    for (std::size_t index = 1; const Material &material : materials().materials()) {
        if (counts[index++] > 0 && material.phase == phase)
            return true;
    }
    return false;
}

void LiveState::forEach(int count, const std::function<void(int)> &work) const
{
    if (threadCount() > 1) {
        workers.forEach(count, work);
        return;
    }
    for (int index = 0; index < count; ++index)
        work(index);
}

void LiveState::forEachStrip(const std::function<void(int, int)> &work) const
{
    const int columns = activity.awake().columns();
    const int strips = std::min(threadCount(), columns);
    forEach(strips,
            [&](int strip) { work(columns * strip / strips, columns * (strip + 1) / strips); });
}

int LiveState::threadCount() const
{
    return awakePatches < tuning::patchesWorthSharing ? 1 : workers.threadCount();
}

void LiveState::put(Point place, const Cell &cell)
{
    SILT_ASSERT(setup.size.contains(place) && materials().contains(cell.material));
    if (const bool isGas = lookup[cell.material].isLastingGas;
        isGas != lookup[grid.materialAt(place)].isLastingGas) {
        if (const RoomId room = rooms().at(place); room != RoomId::None)
            rooms()[room].addGas(isGas ? 1 : -1);
    }
    if ((grid.weightAt(place) == weight::fixed || materials()[cell.material].phase == Phase::Fixed)
        && cell.material != grid.materialAt(place))
        bodyTracker.noteChange(place, materialAt(place), materials()[cell.material]);
    replace(place, cell);
}

void LiveState::replace(Point place, const Cell &cell)
{
    --counts[indexOf(grid.materialAt(place))];
    ++counts[indexOf(cell.material)];
    grid.set(place, cell);
    activity.markActive(place);
}

void LiveState::exchange(Point first, Point second)
{
    SILT_ASSERT(setup.size.contains(first) && setup.size.contains(second));
    flowTracker.note(grid.materialAt(first), first, second);
    flowTracker.note(grid.materialAt(second), second, first);
    grid.exchange(first, second);
    activity.markActive(first);
    activity.markActive(second);
}

FlowSolver &LiveState::ensureFlowSolver()
{
    if (!flowSolver)
        flowSolver = std::make_unique<FlowSolver>(setup.size);
    return *flowSolver;
}

void LiveState::throwCell(Point cell, Point from, Point velocity)
{
    if (!canLaunch())
        return;
    SILT_ASSERT(materialAt(cell).phase != Phase::Fixed);
    Cell thrown = grid.at(cell);
    thrown.marks &= ~marks::charge;
    flowTracker.note(thrown.material, cell, from);
    put(cell, {});
    launch(thrown, from, velocity);
}

void LiveState::launch(const Cell &cell, Point from, Point velocity)
{
    if (cell.isEmpty() || !canLaunch())
        return;
    if (const std::optional<Radiation> &ray = materials()[cell.material].ray) {
        Random heading = randomFor(RandomStream::Ray).at(flyers.size(), from.x, from.y);
        const Vector way =
            velocity != Point{} ? normalize(toVector(velocity)) : anyDirection(heading);
        velocity = cellOf(way * (ray->speed * Flyer::unit));
    }
    const auto centre = [](int coordinate) { return coordinate * Flyer::unit + Flyer::unit / 2; };
    const auto limited = [](int speed) {
        return std::clamp(speed, -Flyer::maxSpeed * Flyer::unit, Flyer::maxSpeed * Flyer::unit);
    };
    flyers.push_back(
        {cell, {centre(from.x), centre(from.y)}, {limited(velocity.x), limited(velocity.y)}});
}

} // namespace silt::cells
