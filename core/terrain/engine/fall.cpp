#include "core/terrain/engine/fall.h"

#include "core/base/tick.h"

#include <tuple>

namespace silt::terrain {
namespace {

void loosenColumn(LiveState &live, Point place)
{
    std::vector<HeightSpan> hanging;
    Height floor = 0;
    for (const HeightSpan &span : live.ground.at(place)) {
        if (span.bottom > floor && live.materials->isLoose(span.material))
            hanging.push_back(span);
        else
            floor = span.top;
    }
    if (hanging.empty())
        return;
    live.edit(place, [&](ColumnBuilder &builder) {
        for (const HeightSpan &span : hanging)
            builder.remove(span.heights());
    });
    for (const HeightSpan &span : hanging)
        live.release(place, span.bottom, span.material, span.thickness());
}

} // namespace

void loosen(LiveState &live)
{
    for (const Activity::Patch &patch : live.activity.awake()) {
        patch.forEachAwake([&](Point place) {
            if (live.ground.hasGap(place))
                loosenColumn(live, place);
        });
    }
}

void fall(LiveState &live, double cell)
{
    const auto perTick = [cell](double metresASecond) {
        return std::max(1,
                        static_cast<Height>(metresASecond / ticksPerSecond / cell * columnWidth));
    };
    const Height gain = perTick(9.81 / ticksPerSecond);
    const Height maxSpeed = perTick(50);
    std::size_t flying = 0;
    for (Clod clod : live.clods) {
        const Height level = clod.bottom;
        clod.speed = std::min(clod.speed + gain, maxSpeed);
        clod.bottom -= clod.speed;
        if (clod.bottom <= gapAt(live.ground.at(clod.column), level).bottom)
            live.heap(clod.column, level, clod.material, clod.amount);
        else
            live.clods[flying++] = clod;
    }
    live.clods.resize(flying);
}

void joinClods(LiveState &live, std::size_t first)
{
    const auto keyOf = [](const Clod &clod) {
        return std::tuple(clod.column.y, clod.column.x, clod.bottom, clod.material);
    };
    std::vector<Clod> &clods = live.clods;
    std::ranges::sort(std::span(clods).subspan(first), {}, keyOf);
    std::size_t kept = first;
    for (const Clod clod : std::span(clods).subspan(first)) {
        if (kept > first && keyOf(clods[kept - 1]) == keyOf(clod)
            && clod.amount <= highest - clods[kept - 1].amount)
            clods[kept - 1].amount += clod.amount;
        else
            clods[kept++] = clod;
    }
    clods.resize(kept);
}

} // namespace silt::terrain
