#include "core/cells/engine/rules/effects.h"

#include "core/cells/engine/timer.h"

namespace silt::cells {

Point anyVelocity(double speed, Dice &dice)
{
    const auto limit = static_cast<int>(speed * Flyer::unit);
    for (;;) {
        const Point velocity{dice.between(-limit, limit), dice.between(-limit, limit)};
        if (velocity.x * velocity.x + velocity.y * velocity.y <= limit * limit)
            return velocity;
    }
}

void transform(Field &field, Point place, MaterialId material, Dice dice)
{
    const Cell cell = field.setup.makeCell(material, place, dice);
    const bool hasOwn = field.materials()[material].temperature.has_value();
    field.put(place, hasOwn ? cell : cell.withWarmth(field.grid.warmthAt(place)));
}

void setWarmth(Field &field, Point place, Warmth warmth)
{
    field.put(place, field.grid.at(place).withWarmth(field.settings().limited(warmth)));
}

void ignite(Field &field, Point place, Dice &dice)
{
    Cell cell = field.grid.at(place);
    const std::optional<Combustion> &burns = field.materials()[cell.material].burns;
    if (!burns || cell.isBurning())
        return;
    cell.marks |= marks::burning;
    cell.timer = timer::draw(burns->ticks, dice);
    field.put(place, cell.withWarmth(
                         std::max(cell.warmth(), field.settings().warmthOf(burns->temperature))));
}

} // namespace silt::cells
