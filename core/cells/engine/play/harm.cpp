#include "core/cells/engine/play/harm.h"

#include "core/cells/engine/play/play_tuning.h"

namespace silt::cells {
namespace {

double harmOf(const LiveState &live, Point cell)
{
    const Celsius temperature = live.settings().temperatureOf(live.grid.warmthAt(cell));
    const double excess =
        std::max({temperature - tuning::harmlessHeat, tuning::harmlessCold - temperature, 0.0});
    return live.materialAt(cell).harm + excess * tuning::harmPerDegree;
}

bool canBreathe(const LiveState &live, const Box &box)
{
    bool hasAir = false;
    Box{box.corner, {box.size.width, std::max(box.size.height / 6, 1)}}.forEach([&](Point cell) {
        if (hasAir || !live.setup.size.contains(cell)) {
            hasAir = true;
        } else if (live.grid.isAiry(cell) && !live.materialAt(cell).smothers) {
            const RoomId room = live.rooms().at(cell);
            hasAir = room == RoomId::None || live.rooms()[room].oxygen > 0;
        }
    });
    return hasAir;
}

bool isInSight(const LiveState &live, Point from, Point to)
{
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    // The first cells may be what is left of the charge itself.
    for (int step = 3; step < steps; ++step) {
        const Point cell =
            from + Point{(to.x - from.x) * step / steps, (to.y - from.y) * step / steps};
        if (live.setup.size.contains(cell) && live.grid.weightAt(cell) == weight::fixed)
            return false;
    }
    return true;
}

void endureBlasts(const LiveState &live, const Box &box, Actor &actor)
{
    double harm = 0;
    Vector push{};
    for (const auto &[place, blast] : live.blasts) {
        const Vector away = middleOf(box) - toVector(place);
        if (const double left = blast - length(away);
            left > 0 && isInSight(live, place, box.centre())) {
            harm += left * tuning::harmPerBlastCell;
            push += away / std::max(length(away), 1.0) * (left / 8);
        }
    }
    constexpr double strongestPush = 3.5;
    const Vector limit(tuning::maxActorSpeed);
    actor.velocity =
        clamp(actor.velocity + push / std::max(length(push) / strongestPush, 1.0), -limit, limit);
    hurt(actor, std::min(harm, tuning::maxBlastHarm));
}

} // namespace

double harmIn(const LiveState &live, const Box &box)
{
    double sum = 0;
    double worst = 0;
    (box.shrunk(-1) & Box{{}, live.setup.size}).forEach([&](Point cell) {
        if (live.grid.materialAt(cell) == MaterialId::Empty)
            return;
        const double harm = harmOf(live, cell);
        sum += harm * (box.contains(cell) ? 1 : tuning::outerContact);
        worst = std::max(worst, harm);
    });
    return std::min(sum / (tuning::fullContact * static_cast<double>(box.size.area())), worst);
}

void endure(const LiveState &live, const Obstacles &obstacles, Actor &actor)
{
    constexpr double second = 1.0 / ticksPerSecond;
    const SceneObject &settings = live.settings().objects.objects[actor.object];
    const Box box = actor.boxIn(live.settings().objects);
    actor.hurtTicks = std::max(actor.hurtTicks - 1, 0);
    actor.breath =
        std::clamp(actor.breath + (canBreathe(live, box) ? tuning::breathRecovery : -1) * second,
                   0.0, settings.breath);
    const bool isCrushed =
        obstacles.countBlocking(box) > tuning::crushingShare * static_cast<double>(box.size.area());
    hurt(actor, (harmIn(live, box) + (isCrushed ? tuning::crushingHarm : 0)
                 + (actor.breath == 0 ? tuning::smotheringHarm : 0))
                    * second);
    endureBlasts(live, box, actor);
    if ((box.shrunk(-2 * box.size.height)
         & Box{{0, -maxSide}, {live.setup.size.width, live.setup.size.height + maxSide}})
            .isEmpty())
        actor.health = 0;
}

void hurt(Actor &actor, double harm)
{
    constexpr double noticeable = 0.05;
    constexpr int flinchTicks = 8;
    actor.health = std::max(actor.health - harm, 0.0);
    if (harm > noticeable && actor.hurtTicks == 0)
        actor.hurtTicks = flinchTicks;
}

} // namespace silt::cells
