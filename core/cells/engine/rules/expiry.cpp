#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
#include "core/cells/engine/timer.h"

namespace silt::cells {
namespace {

void leave(Field &field, Point place, Remains remains, Dice &dice)
{
    transform(field, place, dice.chance(remains.chance) ? remains.material : MaterialId::Empty,
              dice);
}

void burnOut(Field &field, Point place, const Combustion &burns, Dice &dice)
{
    if (const std::optional<Burst> &burst = burns.burst) {
        for (int index = 0; index < burst->count; ++index) {
            const Point velocity = anyVelocity(burst->speed, dice);
            field.launch(field.setup.makeCell(burst->material, place, dice), place, velocity);
        }
    }
    const Warmth warmth = field.grid.warmthAt(place);
    leave(field, place, burns.leaves, dice);
    setWarmth(field, place, std::max(warmth, field.grid.warmthAt(place)));
    explode(field, place, burns.blast, dice);
}

void expire(Field &field, const Event &event, Dice &dice)
{
    Cell cell = field.grid.at(event.place);
    const Material &material = field.materials()[cell.material];
    if (cell.timer != timer::expired)
        return;
    if (cell.isBurning() && material.burns) {
        burnOut(field, event.place, *material.burns, dice);
    } else if (material.lifetime) {
        leave(field, event.place, material.lifetime->leaves, dice);
    } else {
        cell.timer = 0;
        field.put(event.place, cell);
    }
}

} // namespace

void considerExpiry(Site &site)
{
    if (site.material.clones == 0)
        site.plan(expire);
}

} // namespace silt::cells
