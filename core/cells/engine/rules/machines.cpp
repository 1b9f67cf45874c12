#include "core/cells/engine/rules/rules.h"

namespace silt::cells {
namespace {

/// A cloner keeps what it has learnt in its timer.
MaterialId memoryAt(const Grid &grid, Point cloner)
{
    return MaterialId{grid.byteAt(Plane::Timer, cloner)};
}

/// What a cloner can learn from a cell: anything that moves, or what another cloner knows.
MaterialId lessonAt(const Grid &grid, const MaterialTable &materials, Point place)
{
    const Material &material = materials[grid.materialAt(place)];
    if (material.clones > 0)
        return memoryAt(grid, place);
    return material.phase == Phase::Fixed ? MaterialId::Empty : grid.materialAt(place);
}

void learn(Field &field, const Event &event, Dice & /*dice*/)
{
    Cell cloner = field.grid.at(event.place);
    const MaterialId lesson = lessonAt(field.grid, field.materials(), event.neighbour);
    cloner.timer = static_cast<std::uint8_t>(lesson);
    field.put(event.place, cloner);
}

void repeat(Field &field, const Event &event, Dice &dice)
{
    field.put(event.neighbour,
              field.setup.makeCell(memoryAt(field.grid, event.place), event.neighbour, dice));
}

void swallow(Field &field, const Event &event, Dice & /*dice*/)
{
    field.put(event.neighbour, {});
}

void blow(Field &field, const Event &event, Dice & /*dice*/)
{
    if (const std::optional<Fan> &fan = field.materialAt(event.place).blows)
        field.air.blow(event.place,
                       stepOf(fan->toward) * static_cast<int>(fan->speed * Airflow::unit));
}

void considerCloning(Site &site)
{
    const bool knows = memoryAt(site.grid, site.place) != MaterialId::Empty;
    for (const Point other : site.neighbours()) {
        if (!knows && lessonAt(site.grid, site.materials(), other) != MaterialId::Empty) {
            site.plan(learn, other);
            return;
        }
        if (knows && site.grid.isVacant(other) && site.happens(site.material.clones))
            site.plan(repeat, other);
    }
}

void considerDraining(Site &site)
{
    for (const Point side : sides) {
        const Point other = site.place + side;
        if (!site.grid.isVacant(other) && site.grid.weightAt(other) != weight::fixed
            && site.happens(site.material.drains))
            site.plan(swallow, other);
    }
}

} // namespace

void considerMachines(Site &site)
{
    if (site.material.blows)
        site.plan(blow);
    if (site.material.clones > 0)
        considerCloning(site);
    if (site.material.drains > 0)
        considerDraining(site);
}

} // namespace silt::cells
