#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
#include "core/cells/engine/rules/wicks.h"

namespace silt::cells {
namespace {

void leave(LiveState &live, Point place, Remains remains, Random &random)
{
    transform(live, place, random.chance(remains.chance) ? remains.material : MaterialId::Empty,
              random);
}

void burnOut(LiveState &live, Point place, const Combustion &burns, Random &random)
{
    if (burns.burst)
        throwBurst(live, place, *burns.burst, random);
    // Nothing can put such a fuel out, so chance must not either.
    if (!burns.needsAir) {
        for (const Point side : sides) {
            if (live.grid.materialAt(place + side) == live.grid.materialAt(place))
                ignite(live, place + side, random);
        }
        forEachCornerOfLine(live.grid, place, [&](Point other) { ignite(live, other, random); });
    }
    const Warmth warmth = live.grid.warmthAt(place);
    leave(live, place, burns.leaves, random);
    setWarmth(live, place, std::max(warmth, live.grid.warmthAt(place)));
    explode(live, place, burns.blast, random);
}

void expire(LiveState &live, const Event &event, Random &random)
{
    Cell cell = live.grid.at(event.place);
    const Material &material = live.materials()[cell.material];
    if (cell.timer != timer::expired)
        return;
    if (cell.isBurning() && material.burns && wickedFuelOf(live, event.place)) {
        cell.timer = timer::draw(material.burns->ticks, random);
        live.put(event.place, cell);
    } else if (cell.isBurning() && material.burns) {
        burnOut(live, event.place, *material.burns, random);
    } else if (material.lifetime) {
        leave(live, event.place, material.lifetime->leaves, random);
    } else {
        cell.timer = 0;
        live.put(event.place, cell);
        if (material.electric && material.electric->role == CircuitRole::Delay)
            sparkCell(live, event.place);
    }
}

} // namespace

void considerExpiry(Site &site)
{
    if (site.material.clones == 0)
        site.plan(expire);
}

} // namespace silt::cells
