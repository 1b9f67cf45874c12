#include "core/terrain/engine/fall.h"

#include "core/base/tick.h"

#include <tuple>

namespace silt::terrain {
namespace {

void loosenColumn(Field &field, Point place)
{
    std::vector<HeightSpan> hanging;
    Height floor = 0;
    for (const HeightSpan &span : field.ground.at(place)) {
        if (span.bottom > floor && field.materials->isLoose(span.material))
            hanging.push_back(span);
        else
            floor = span.top;
    }
    if (hanging.empty())
        return;
    field.edit(place, [&](Stack &stack) {
        for (const HeightSpan &span : hanging)
            stack.remove(span.heights());
    });
    for (const HeightSpan &span : hanging)
        field.release(place, span.bottom, span.material, span.thickness());
}

} // namespace

void loosen(Field &field)
{
    for (const Activity::Patch &patch : field.activity.awake()) {
        patch.forEachAwake([&](Point place) {
            if (field.ground.hasGap(place))
                loosenColumn(field, place);
        });
    }
}

void fall(Field &field, double cell)
{
    const auto perTick = [cell](double metresASecond) {
        return std::max(1,
                        static_cast<Height>(metresASecond / ticksPerSecond / cell * columnWidth));
    };
    const Height gain = perTick(9.81 / ticksPerSecond);
    const Height topSpeed = perTick(50);
    std::size_t flying = 0;
    for (Clod clod : field.clods) {
        const Height level = clod.bottom;
        clod.speed = std::min(clod.speed + gain, topSpeed);
        clod.bottom -= clod.speed;
        if (clod.bottom <= gapAt(field.ground.at(clod.column), level).bottom)
            field.heap(clod.column, level, clod.material, clod.amount);
        else
            field.clods[flying++] = clod;
    }
    field.clods.resize(flying);
}

void joinClods(Field &field, std::size_t first)
{
    const auto keyOf = [](const Clod &clod) {
        return std::tuple(clod.column.y, clod.column.x, clod.bottom, clod.material);
    };
    std::vector<Clod> &clods = field.clods;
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
