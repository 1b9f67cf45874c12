#include "core/cells/engine/field.h"

namespace silt::cells {

Field::Field(WorldSetup worldSetup, Seed seed, const StepOptions &options)
    : setup(std::move(worldSetup))
    , dice(seed)
    , simd(options.simd)
    , workers(options.threads)
    , grid(setup.size, *setup.materials)
    , activity(setup.size, options.sleep)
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

void Field::launch(const Cell &cell, Point from, Point velocity)
{
    if (cell.isEmpty() || flyers.size() >= Flyer::mostAtOnce)
        return;
    const auto centre = [](int coordinate) { return coordinate * Flyer::unit + Flyer::unit / 2; };
    flyers.push_back({cell, {centre(from.x), centre(from.y)}, velocity});
}

} // namespace silt::cells
