#include "core/cells/engine/rules/rules.h"

namespace silt::cells {
namespace {

/// A cloner stores the material that it copies in its timer.
MaterialId clonedMaterialAt(const Grid &grid, Point cloner)
{
    return MaterialId{grid.byteAt(Plane::Timer, cloner)};
}

/// Returns the material that a cloner would copy from a cell: any material that moves, or the one
/// that another cloner copies.
MaterialId cloneableAt(const Grid &grid, const MaterialTable &materials, Point place)
{
    const Material &material = materials[grid.materialAt(place)];
    if (material.clones > 0)
        return clonedMaterialAt(grid, place);
    return material.phase == Phase::Fixed ? MaterialId::Empty : grid.materialAt(place);
}

void chooseClone(LiveState &live, const Event &event, Random & /*random*/)
{
    Cell cloner = live.grid.at(event.place);
    const MaterialId cloneable = cloneableAt(live.grid, live.materials(), event.neighbour);
    cloner.timer = static_cast<std::uint8_t>(cloneable);
    live.put(event.place, cloner);
}

void emitClone(LiveState &live, const Event &event, Random &random)
{
    live.put(event.neighbour, live.setup.makeCell(clonedMaterialAt(live.grid, event.place),
                                                  event.neighbour, random));
}

void drainCell(LiveState &live, const Event &event, Random & /*random*/)
{
    live.put(event.neighbour, {});
}

void blow(LiveState &live, const Event &event, Random & /*random*/)
{
    if (const std::optional<Fan> &fan = live.materialAt(event.place).blows)
        live.air.blow(event.place,
                      stepOf(fan->toward) * static_cast<int>(fan->speed * Airflow::unit));
}

/// Whether a place holds a cell of the kind that a converter or a drain acts on.
bool isTaken(const Site &site, Point place)
{
    const MaterialId id = site.grid.materialAt(place);
    return id != MaterialId::Empty
           && site.materials().isKindOf(id, site.material.takesOnly.value_or(id));
}

void considerCloning(Site &site, bool isPowered)
{
    const MaterialId cloned = clonedMaterialAt(site.grid, site.place);
    const bool knows = cloned != MaterialId::Empty;
    const auto isTarget = [&](Point other) {
        if (!site.material.converts)
            return site.grid.isVacant(other);
        return isTaken(site, other) && !site.materialAt(other).isAnchor()
               && site.grid.materialAt(other) != cloned;
    };
    for (const Point other : site.neighbours()) {
        if (!knows && cloneableAt(site.grid, site.materials(), other) != MaterialId::Empty) {
            site.plan(chooseClone, other);
            return;
        }
        if (knows && isPowered && isTarget(other) && site.happens(site.material.clones))
            site.plan(emitClone, other);
    }
}

void considerDraining(Site &site)
{
    for (const Point side : sides) {
        const Point other = site.place + side;
        if (isTaken(site, other) && site.grid.weightAt(other) != weight::fixed
            && site.happens(site.material.drains))
            site.plan(drainCell, other);
    }
}

} // namespace

void considerMachines(Site &site, bool isPowered)
{
    if (isPowered && site.material.blows)
        site.plan(blow);
    if (site.material.clones > 0)
        considerCloning(site, isPowered);
    if (isPowered && site.material.drains > 0)
        considerDraining(site);
}

} // namespace silt::cells
