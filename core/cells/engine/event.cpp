#include "core/cells/engine/event.h"

#include "core/cells/engine/timer.h"

namespace silt::cells {
namespace {

/// A velocity of at most `speed` cells a tick, any direction being as likely as another.
Point scatter(double speed, Dice &dice)
{
    const auto limit = static_cast<int>(speed * Flyer::unit);
    for (;;) {
        const Point velocity{dice.between(-limit, limit), dice.between(-limit, limit)};
        if (velocity.x * velocity.x + velocity.y * velocity.y <= limit * limit)
            return velocity;
    }
}

void replace(Field &field, Point place, MaterialId material, Dice dice)
{
    if (field.grid.materialAt(place) != material)
        field.put(place, field.materials().makeCell(material, place, dice));
}

void expire(Field &field, Point place, Dice &dice)
{
    const Cell cell = field.grid.at(place);
    if (cell.timer != timer::expired)
        return;
    const MaterialTable &materials = field.materials();
    const Material &material = materials[cell.material];
    Remains remains;
    if (cell.isBurning() && material.burns) {
        remains = material.burns->leaves;
        if (const std::optional<Burst> &burst = material.burns->burst) {
            for (int index = 0; index < burst->count; ++index) {
                const Point velocity = scatter(burst->speed, dice);
                field.launch(materials.makeCell(burst->material, place, dice), place, velocity);
            }
        }
    } else if (material.lifetime) {
        remains = material.lifetime->leaves;
    }
    const MaterialId left = dice.chance(remains.chance) ? remains.material : MaterialId::Empty;
    field.put(place, materials.makeCell(left, place, dice));
}

void goOut(Field &field, Point place, Dice &dice)
{
    Cell cell = field.grid.at(place);
    const std::optional<Lifetime> &lifetime = field.materials()[cell.material].lifetime;
    cell.marks &= ~marks::burning;
    cell.timer = lifetime ? drawTimer(lifetime->ticks, dice) : 0;
    field.put(place, cell);
}

void emitFrom(Field &field, Point source, Point place, const Emission &emission, Dice &dice)
{
    const Cell cell = field.materials().makeCell(emission.material, place, dice);
    if (emission.speed == 0) {
        field.put(place, cell);
        return;
    }
    // Away from the face that it leaves, within a cone.
    const auto push = static_cast<int>(emission.speed * Flyer::unit * 2 / 3);
    const Point outward{(place.x - source.x) * push, (place.y - source.y) * push};
    field.launch(cell, place, outward + scatter(emission.speed / 3, dice));
}

} // namespace

void apply(Field &field, const Event &event)
{
    const Point place = event.subject.place;
    const Point neighbour = event.neighbour.place;
    if (field.grid.materialAt(place) != event.subject.material
        || field.grid.materialAt(neighbour) != event.neighbour.material)
        return;
    Dice dice = field.diceFor(Roll::Event).at(place.x, place.y);
    switch (event.type) {
    case Event::Type::Expire:
        expire(field, place, dice);
        break;
    case Event::Type::Ignite:
        ignite(field, place, dice);
        break;
    case Event::Type::GoOut:
        goOut(field, place, dice);
        break;
    case Event::Type::Emit:
        emitFrom(field, place, neighbour, *event.emission, dice);
        break;
    case Event::Type::React:
        replace(field, place, event.reaction->gives[0], dice);
        replace(field, neighbour, event.reaction->gives[1], dice);
        break;
    }
}

void ignite(Field &field, Point place, Dice &dice)
{
    Cell cell = field.grid.at(place);
    const std::optional<Combustion> &burns = field.materials()[cell.material].burns;
    if (!burns || cell.isBurning())
        return;
    cell.marks |= marks::burning;
    cell.timer = drawTimer(burns->ticks, dice);
    field.put(place, cell);
}

} // namespace silt::cells
