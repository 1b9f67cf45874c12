#include "core/cells/engine/field/held_cells.h"

namespace silt::cells {

HeldCells::HeldCells(LiveState &live)
    : m_live(live)
{
    const Grid &grid = live.grid;
    for (const MaterialId id : live.presentWith(&Material::isAdhesive)) {
        for (const Point place : live.placesOf(id)) {
            for (const Point side : sides)
                hold(place + side);
        }
    }
    if (!live.settings().fallsDown())
        return;
    // The rows go from the top, so that a grain can hang from one that is held.
    live.field.bounds().forEach([&](Point place) {
        if (grid.isPowder(place) && grid.weightAt(place + Point{0, -1}) == weight::fixed
            && -live.field.at(toVector(place), grid.materialAt(place)).y
                   > Flyer::gravity * live.settings().gravity)
            hold(place);
    });
}

HeldCells::~HeldCells()
{
    for (const auto [x, y] : m_places)
        m_live.grid.derive({y, x, x + 1});
}

void HeldCells::hold(Point place)
{
    const Grid &grid = m_live.grid;
    if (!grid.isPowder(place))
        return;
    if (!grid.isAtRest(place))
        m_live.activity.markActive(place);
    grid.row(Plane::Weight, place.y)[place.x] = weight::fixed;
    grid.row(Plane::Motion, place.y)[place.x] &= ~motion::speed;
    m_places.push_back(place);
}

} // namespace silt::cells
