#include "core/cells/engine/rules/effects.h"

#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/rules/solutions.h"
#include "core/cells/engine/rules/wicks.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

/// Whether the sky, or something that shines, is straight above a place. Two cells of cover do not
/// count, so that a seed may lie under another.
bool isLit(const LiveState &live, Point place)
{
    for (int cover = 0; cover <= 2;) {
        if (--place.y < 0)
            return true;
        const Material &material = live.materialAt(place);
        if (material.glow >= tuning::minLightingGlow
            || (material.electric && material.electric->lights
                && live.grid.byteAt(Plane::Timer, place) != 0))
            return true;
        if (material.opacity >= tuning::minShadingOpacity && material.phase != Phase::Gas
            && !material.isPorous)
            cover += material.phase == Phase::Fixed ? 3 : 1;
    }
    return false;
}

} // namespace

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
    const Cell old = live.grid.at(place);
    live.put(place, hasOwn ? cell : cell.withWarmth(old.warmth()));
    releaseSolute(live, place, old, random);
}

void setWarmth(LiveState &live, Point place, Warmth warmth)
{
    live.put(place, live.grid.at(place).withWarmth(live.settings().limited(warmth)));
}

void applyReaction(LiveState &live, const Reaction &reaction, std::array<Point, 2> places,
                   Random &random)
{
    if (reaction.needsLight && !isLit(live, places[0]))
        return;
    for (const int side : {0, 1})
        applyReactionTo(live, reaction, side, places[side], random);
    finishReaction(live, reaction, places[0], random);
}

void applyReactionTo(LiveState &live, const Reaction &reaction, int side, Point place,
                     Random &random)
{
    if (reaction.gives[side] != reaction.between[side])
        transform(live, place, reaction.gives[side], random);
    if (reaction.heat != 0)
        setWarmth(live, place,
                  live.grid.warmthAt(place) + static_cast<Warmth>(reaction.heat * warmthPerDegree));
    if (reaction.sparks && (live.grid.byteAt(Plane::Marks, place) & marks::charge) == 0)
        sparkCell(live, place);
}

void finishReaction(LiveState &live, const Reaction &reaction, Point place, Random &random)
{
    if (reaction.burst)
        throwBurst(live, place, *reaction.burst, random);
    explode(live, place, reaction.blast, random);
}

void throwBurst(LiveState &live, Point place, const Burst &burst, Random &random)
{
    for (int index = 0; index < burst.count; ++index) {
        const Point velocity = anyVelocity(burst.speed, random);
        live.launch(live.setup.makeCell(burst.material, place, random), place, velocity);
    }
}

void ignite(LiveState &live, Point place, Random &random)
{
    Cell cell = live.grid.at(place);
    const std::optional<Combustion> &burns = live.materials()[cell.material].burns;
    if (!burns || cell.isBurning() || (burns->blast == 0 && isBuriedWick(live, place)))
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
    if (material.holdsPower() && !cell.isBurning())
        cell.timer = tuning::holdTicks;
    if (const std::optional<Celsius> target = material.electric->heatsTo) {
        const Warmth lacking = live.settings().warmthOf(*target) - cell.warmth();
        cell = cell.withWarmth(
            cell.warmth() + std::clamp(lacking, -tuning::warmthPerSpark, tuning::warmthPerSpark));
    }
    live.put(place, cell);
}

void dischargeAround(LiveState &live, Point place)
{
    for (std::vector<Point> pending{place}; !pending.empty();) {
        const Box around = Box{pending.back(), {1, 1}}.shrunk(-1);
        pending.pop_back();
        around.forEach([&](Point next) {
            if ((live.grid.byteAt(Plane::Marks, next) & marks::charge) == 0)
                return;
            Cell cell = live.grid.at(next);
            cell.marks &= ~marks::charge;
            live.put(next, cell);
            pending.push_back(next);
        });
    }
}

} // namespace silt::cells
