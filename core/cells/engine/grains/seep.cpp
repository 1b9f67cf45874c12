// Liquid seeps through powder by Darcy's law: at a rate that goes with the head, and against the
// length of the way and the viscosity. A cell cannot hold both a grain and liquid, so the liquid
// passes at once to where the way comes out, or to the first powder that takes it up.

#include "core/cells/engine/grains/wet_grains.h"
#include "core/cells/engine/liquid/trapped_air.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

constexpr Point upward{0, -1};

struct Seep
{
    Point source;
    Point target;
    int length = 0;                     ///< the grains on the way
    const Reaction *reaction = nullptr; ///< if there is one, the target is a grain that takes it up
};

bool isPermeable(const LiveState &live, Point place)
{
    return live.grid.isPowder(place) && live.grid.isAtRest(place)
           && live.materialAt(place).repose < tuning::cohesiveRepose;
}

Point surfaceOver(const Grid &grid, Point place)
{
    while (grid.weightAt(place + upward) == grid.weightAt(place))
        --place.y;
    return place;
}

/// Returns the reaction by which a grain takes up a liquid at its temperature, or null.
const Reaction *soakingOf(const LiveState &live, MaterialId liquid, Point grain)
{
    const MaterialId powder = live.grid.materialAt(grain);
    const Celsius temperature = live.settings().temperatureOf(live.grid.warmthAt(grain));
    for (const auto &[first, second] : {std::pair(powder, liquid), std::pair(liquid, powder)}) {
        for (const Reaction &reaction : live.materials().reactionsBetween(first, second)) {
            if (reaction.chance > 0 && reaction.from <= temperature && temperature <= reaction.to)
                return &reaction;
        }
    }
    return nullptr;
}

/// Returns the rooms over a seep's source and at its target. A grain that takes the liquid up makes
/// room for it, so then the air does not count.
std::pair<RoomId, RoomId> roomsOf(const LiveState &live, const Seep &seep)
{
    const RoomId from = live.rooms().at(seep.source + upward);
    return {from, seep.reaction ? from : live.rooms().at(seep.target)};
}

/// Returns the pressure that drives a seep, in cells of its liquid.
double headOf(const LiveState &live, const Seep &seep)
{
    const auto [from, to] = roomsOf(live, seep);
    const double weight =
        live.lookup[live.grid.materialAt(seep.source)].density * live.settings().gravity;
    return seep.target.y - seep.source.y
           + (live.rooms().excessIn(from) - live.rooms().excessIn(to)) * tuning::atmosphere
                 / weight;
}

void carryOut(LiveState &live, const Seep &seep, Random random)
{
    const MaterialId liquid = live.grid.materialAt(seep.source);
    if (!live.grid.isLiquid(seep.source))
        return;
    if (!seep.reaction) {
        if (!live.grid.isVacant(seep.target))
            return;
        if (const auto [from, to] = roomsOf(live, seep); from != to) {
            squeezeRoom(live, to, 1, tuning::minSpringVolume);
            squeezeRoom(live, from, -1, tuning::minSpringVolume);
        }
        live.exchange(seep.source, seep.target);
    } else if (soakingOf(live, liquid, seep.target) == seep.reaction) {
        const bool isLiquidFirst = seep.reaction->between[0] == liquid;
        applyReaction(live, *seep.reaction,
                      isLiquidFirst ? std::array{seep.source, seep.target}
                                    : std::array{seep.target, seep.source},
                      random);
    }
}

/// Follows the powder from a grain: downward where it can, and otherwise to one side. From a face
/// it goes straight in.
std::optional<Seep> follow(const LiveState &live, Point liquid, Point grain, int side)
{
    const Grid &grid = live.grid;
    const MaterialId own = grid.materialAt(liquid);
    Seep seep{liquid, grain};
    MaterialId last = grid.materialAt(grain);
    for (; isPermeable(live, seep.target); ++seep.length) {
        const MaterialId powder = grid.materialAt(seep.target);
        seep.reaction = std::exchange(last, powder) != powder && powder != grid.materialAt(grain)
                            ? soakingOf(live, own, seep.target)
                            : nullptr;
        if (seep.reaction)
            return seep;
        if (seep.length == tuning::seepReach)
            return std::nullopt;
        const Point below = seep.target - upward;
        const bool sinks =
            liquid.x == grain.x && (!grid.isSolid(below) || isPermeable(live, below));
        seep.target = sinks ? below : seep.target + Point{side, 0};
    }
    if (seep.length > 0 && grid.materialAt(seep.target) == own)
        seep.target = surfaceOver(grid, seep.target) + upward;
    return seep.length > 0 && grid.isVacant(seep.target) ? std::optional(seep) : std::nullopt;
}

void consider(LiveState &live, Point grain, Point toLiquid, Random random, std::vector<Seep> &seeps)
{
    const Point liquid = grain + toLiquid;
    const double viscosity = live.materialAt(liquid).viscosity;
    if (viscosity > tuning::maxSeepingViscosity || !live.grid.isAtRest(liquid))
        return;
    for (const int side : {-1, 1}) {
        std::optional<Seep> seep =
            side == toLiquid.x ? std::nullopt : follow(live, liquid, grain, side);
        if (!seep)
            continue;
        seep->source = surfaceOver(live.grid, liquid);
        if (seep->source.y > 0 && !live.grid.isAiry(seep->source + upward))
            continue;
        const double head = headOf(live, *seep);
        if (head < 2)
            continue;
        live.activity.markActive(grain);
        if (random.chance(tuning::permeability * tuning::ticksPerSeep * head
                          / (seep->length * viscosity)))
            seeps.push_back(*seep);
    }
}

} // namespace

void seep(LiveState &live)
{
    if (!live.isDue(tuning::ticksPerSeep) || !live.has(Phase::Liquid) || !live.has(Phase::Powder))
        return;
    const Grid &grid = live.grid;
    const Random random = live.randomFor(RandomStream::Seep);
    std::vector<Seep> seeps;
    std::vector<Point> grains;
    for (const Point side : {upward, Point{-1, 0}, Point{1, 0}}) {
        grains.clear();
        for (int y = 0; y < grid.size().height; ++y)
            findWetGrains(grid, {y, 0, grid.size().width}, side, GrainState::Resting, live.simd,
                          grains);
        for (const Point grain : grains)
            consider(live, grain, side, random.at(grid.offsetOf(grain), side.x), seeps);
    }
    if (random.at(RandomStream::Order).chance(0.5))
        std::ranges::reverse(seeps);
    for (const Seep &each : seeps)
        carryOut(live, each, random.at(grid.offsetOf(each.target)));
}

} // namespace silt::cells
