// A room's pressure bears on each straight line of cells that leads from it to other air. A line
// that cannot hold it breaks and is thrown outward, whether it is the wall of a boiler or the shot
// in a barrel.

#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/tuning.h"

#include <cmath>

namespace silt::cells {
namespace {

struct Breach
{
    Point first;
    Point outward;
    int length = 0;
    double speed = 0; ///< cells per tick
    RoomId room = RoomId::None;
    bool givesWay = false; ///< otherwise it goes only when another line of the room does
};

/// Returns the pressure beyond the atmosphere's in some air, or in liquid that has air above it.
std::optional<double> excessAt(const LiveState &live, Point place)
{
    double head = 0;
    for (; live.grid.isLiquid(place); --place.y)
        head += live.lookup[live.grid.materialAt(place)].density;
    if (place.y >= 0 && (live.grid.isSolid(place) || live.roomTracker.isInBubble(place)))
        return std::nullopt;
    return live.rooms().excessIn(live.rooms().at(place))
           + head * live.settings().gravity / tuning::atmosphere;
}

std::optional<Breach> breachFrom(const LiveState &live, Point first, Point outward, RoomId room)
{
    const Grid &grid = live.grid;
    const double excess = live.rooms().excessIn(room);
    double held = 0;
    double mass = 0;
    Breach breach{first, outward};
    Point place = first;
    for (; grid.isSolid(place); place = place + outward, ++breach.length) {
        if (!grid.size().contains(place) || held * tuning::followingLoad >= excess)
            return std::nullopt;
        const Material &material = live.materialAt(place);
        if (material.phase == Phase::Fixed && !material.breaks)
            return std::nullopt;
        const double density = live.lookup[grid.materialAt(place)].density;
        mass += density;
        if (material.breaks)
            held += material.breaks->strength * tuning::atmospheresPerStrength;
        else
            held += density / tuning::atmosphere + (material.isSticky() ? tuning::stickyGrip : 0);
    }
    // Liquid that a line lies on bears it, as it cannot be squeezed.
    const double push = breach.length > 0 ? excess - excessAt(live, place).value_or(excess) : 0;
    if (push <= held * tuning::followingLoad)
        return std::nullopt;
    const double work = push * tuning::atmosphere * Flyer::gravity * tuning::burstStroke;
    breach.speed = std::min(std::sqrt(2 * work / mass), tuning::maxBurstSpeed);
    breach.room = room;
    breach.givesWay = push > held;
    return breach;
}

void throwOut(LiveState &live, const Breach &breach, Random random)
{
    for (int index = 0; index < breach.length; ++index) {
        const Point place = breach.first + breach.outward * index;
        if (const std::optional<Fracture> &breaks = live.materialAt(place).breaks)
            transform(live, place, breaks->into, random);
        if (live.materialAt(place).isLoose()) {
            live.throwCell(place, place,
                           breach.outward * static_cast<int>(breach.speed * Flyer::unit)
                               + anyVelocity(breach.speed * tuning::burstScatter, random));
        }
    }
}

} // namespace

void burstRooms(LiveState &live)
{
    const auto presses = [](const Room &room) {
        return room.pressure - 1 >= tuning::minBurstPressure;
    };
    if (!live.isDue(tuning::ticksPerBurstTest) || std::ranges::none_of(live.rooms().list, presses))
        return;
    // A cell that has just been vacated lies in no room yet, and would pass for the open air.
    findRooms(live);
    std::vector<Breach> breaches;
    for (const auto &[span, room] : live.rooms().runs) {
        const double excess = live.rooms().excessIn(room);
        for (int x = span.begin; x < span.end && excess >= tuning::minBurstPressure; ++x) {
            if (!live.grid.isAiry({x, span.y}))
                continue;
            for (const Point side : sides) {
                if (const auto breach = breachFrom(live, Point{x, span.y} + side, side, room))
                    breaches.push_back(*breach);
            }
        }
    }
    const Random random = live.randomFor(RandomStream::Burst);
    std::vector<bool> bursts(live.rooms().list.size());
    for (const Breach &breach : breaches)
        bursts[indexOf(breach.room)] = bursts[indexOf(breach.room)] || breach.givesWay;
    for (const Breach &breach : breaches) {
        if (bursts[indexOf(breach.room)])
            throwOut(live, breach, random.at(live.grid.offsetOf(breach.first)));
    }
}

} // namespace silt::cells
