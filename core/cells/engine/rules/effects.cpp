#include "core/cells/engine/rules/effects.h"

#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {

Point anyVelocity(double speed, Random &random)
{
    const auto limit = static_cast<int>(speed * Flyer::unit);
    for (;;) {
        const Point velocity{random.between(-limit, limit), random.between(-limit, limit)};
        if (velocity.x * velocity.x + velocity.y * velocity.y <= limit * limit)
            return velocity;
    }
}

void transform(LiveState &live, Point place, MaterialId material, Random random)
{
    const Cell cell = live.setup.makeCell(material, place, random);
    const bool hasOwn = live.materials()[material].temperature.has_value();
    live.put(place, hasOwn ? cell : cell.withWarmth(live.grid.warmthAt(place)));
}

void setWarmth(LiveState &live, Point place, Warmth warmth)
{
    live.put(place, live.grid.at(place).withWarmth(live.settings().limited(warmth)));
}

void applyReaction(LiveState &live, const Reaction &reaction, std::array<Point, 2> places,
                   Random &random)
{
    for (const int side : {0, 1}) {
        if (reaction.gives[side] != reaction.between[side])
            transform(live, places[side], reaction.gives[side], random);
        if (reaction.heat != 0)
            setWarmth(live, places[side],
                      live.grid.warmthAt(places[side])
                          + static_cast<Warmth>(reaction.heat * warmthPerDegree));
    }
    explode(live, places[0], reaction.blast, random);
}

void ignite(LiveState &live, Point place, Random &random)
{
    Cell cell = live.grid.at(place);
    const std::optional<Combustion> &burns = live.materials()[cell.material].burns;
    if (!burns || cell.isBurning())
        return;
    cell.marks |= marks::burning;
    cell.timer = timer::draw(burns->ticks, random);
    live.put(place, cell.withWarmth(
                        std::max(cell.warmth(), live.settings().warmthOf(burns->temperature))));
}

void sparkCell(LiveState &live, Point place)
{
    Cell cell = live.grid.at(place);
    const Material &material = live.materials()[cell.material];
    if (!material.electric || cell.isSpark())
        return;
    cell.marks |= marks::charge;
    if (material.electric->usesTimer() && !cell.isBurning())
        cell.timer = tuning::holdTicks;
    if (const std::optional<Celsius> target = material.electric->heatsTo) {
        const Warmth lacking = live.settings().warmthOf(*target) - cell.warmth();
        cell = cell.withWarmth(
            cell.warmth() + std::clamp(lacking, -tuning::warmthPerSpark, tuning::warmthPerSpark));
    }
    live.put(place, cell);
}

} // namespace silt::cells
