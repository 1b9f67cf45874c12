#include "core/cells/engine/field.h"

namespace silt::cells {

Field::Field(WorldSetup worldSetup, Seed seed, const StepOptions &options)
    : setup(std::move(worldSetup))
    , dice(seed)
    , simd(options.simd)
    , workers(options.threads)
    , lookup(setup)
    , grid(setup.size, lookup)
    , activity(setup.size, options.sleep)
    , air(setup.size)
{
    counts[indexOf(MaterialId::Empty)] = setup.size.area();
}

std::pair<int, int> Field::rowsOf(int band) const
{
    return {band * bandHeight, std::min((band + 1) * bandHeight, setup.size.height)};
}

bool Field::beginPass()
{
    awakePatches = activity.beginPass();
    return awakePatches > 0;
}

void Field::forEach(int count, const std::function<void(int)> &body) const
{
    if (threadCount() > 1) {
        workers.forEach(count, body);
        return;
    }
    for (int index = 0; index < count; ++index)
        body(index);
}

void Field::forEachStrip(const std::function<void(int, int)> &body) const
{
    const int columns = activity.awake().columns();
    const int strips = std::min(threadCount(), columns);
    forEach(strips,
            [&](int strip) { body(columns * strip / strips, columns * (strip + 1) / strips); });
}

int Field::threadCount() const
{
    constexpr int patchesWorthSharing = 64;
    return awakePatches < patchesWorthSharing ? 1 : workers.threadCount();
}

void Field::put(Point place, const Cell &cell)
{
    --counts[indexOf(grid.materialAt(place))];
    ++counts[indexOf(cell.material)];
    grid.set(place, cell);
    activity.stir(place);
}

void Field::exchange(Point first, Point second)
{
    traffic.note(grid.materialAt(first), first, second);
    traffic.note(grid.materialAt(second), second, first);
    grid.exchange(first, second);
    activity.stir(first);
    activity.stir(second);
}

void Field::hurl(Point cell, Point from, Point velocity)
{
    if (!canLaunch())
        return;
    Cell thrown = grid.at(cell);
    thrown.marks &= ~marks::charge;
    traffic.note(thrown.material, cell, from);
    put(cell, {});
    launch(thrown, from, velocity);
}

void Field::launch(const Cell &cell, Point from, Point velocity)
{
    if (cell.isEmpty() || !canLaunch())
        return;
    const auto centre = [](int coordinate) { return coordinate * Flyer::unit + Flyer::unit / 2; };
    const auto limited = [](int speed) {
        return std::clamp(speed, -Flyer::topSpeed * Flyer::unit, Flyer::topSpeed * Flyer::unit);
    };
    flyers.push_back(
        {cell, {centre(from.x), centre(from.y)}, {limited(velocity.x), limited(velocity.y)}});
}

} // namespace silt::cells
