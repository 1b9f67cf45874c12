#include "core/cells/engine/play/readings.h"

#include "core/base/percentile.h"
#include "core/cells/engine/play/flow_tracker.h"

namespace silt::cells {
namespace {

/// Calls `visit(place, its tile, its index there)` for the cells of a box that pass a filter. The
/// cells of a column are visited from the top down.
template<typename Visit>
void forEachMatch(const CellTiles &tiles, const Box &box, SubstanceFilter filter,
                  const Visit &visit)
{
    if (box.isEmpty())
        return;
    Box::spanning(tileOf(box.corner), tileOf(box.end() - Point{1, 1})).forEach([&](Point place) {
        const CellTile *tile = tiles.at(place).get();
        if (!tile)
            return;
        const std::uint8_t *materials = tile->plane(Plane::Material);
        const Point origin = originOf(place);
        (box & Box{origin, {tileSide, tileSide}}).forEach([&](Point cell) {
            const int index = (cell.y - origin.y) * tileSide + cell.x - origin.x;
            if (materials[index] != 0 && filter.admits(materials[index]))
                visit(cell, *tile, index);
        });
    });
}

Reading amountIn(const State &state, const Box &box, SubstanceFilter filter)
{
    std::int64_t count = 0;
    Point last;
    forEachMatch(state.tiles, box, filter, [&](Point cell, const CellTile &, int) {
        ++count;
        last = cell;
    });
    for (const Flyer &flyer : state.flyers) {
        if (box.contains(flyer.place()) && filter.admits(indexOf(flyer.cell.material))) {
            ++count;
            last = flyer.place();
        }
    }
    return {static_cast<double>(count), count > 0 ? std::optional(centreOf(last)) : std::nullopt};
}

Reading temperatureIn(const WorldSetup &setup, const State &state, const Box &box,
                      SubstanceFilter filter)
{
    std::int64_t count = 0;
    std::int64_t sum = 0;
    forEachMatch(state.tiles, box, filter, [&](Point, const CellTile &tile, int index) {
        ++count;
        sum +=
            joinWarmth(tile.plane(Plane::WarmthLow)[index], tile.plane(Plane::WarmthHigh)[index]);
    });
    if (count == 0)
        return {Reading::none};
    return {setup.settings.ambient
            + static_cast<double>(sum) / static_cast<double>(count) / warmthPerDegree};
}

Reading levelIn(const WorldSetup &setup, const State &state, const Box &box, SubstanceFilter filter)
{
    const MaterialTable &materials = *setup.materials;
    std::vector<int> heights(box.size.width);
    forEachMatch(state.tiles, box, filter, [&](Point cell, const CellTile &tile, int index) {
        int &height = heights[cell.x - box.corner.x];
        if (height == 0
            && (filter.only
                || materials[MaterialId{tile.plane(Plane::Material)[index]}].phase != Phase::Gas))
            height = box.end().y - cell.y;
    });
    std::erase(heights, 0);
    return {static_cast<double>(medianOf(std::move(heights)))};
}

} // namespace

Reading readingIn(const WorldSetup &setup, const State &state, Quantity quantity, const Zone &zone,
                  SubstanceFilter filter)
{
    const Box box = cellsIn(zone, setup.size);
    if (quantity == Quantity::Temperature)
        return temperatureIn(setup, state, box, filter);
    return quantity == Quantity::Level ? levelIn(setup, state, box, filter)
                                       : amountIn(state, box, filter);
}

std::optional<Place> movementBetween(const State &earlier, const State &state)
{
    if (!state.flyers.empty())
        return centreOf(state.flyers.front().place());
    const CellTiles &before = earlier.tiles;
    std::optional<Place> moved;
    Box{{}, {before.columns(), before.rows()}}.forEach([&](Point tile) {
        if (moved || before.at(tile) == state.tiles.at(tile))
            return;
        forEachCell(before, tile, [&](Point cell, int) {
            if (cellAt(before, cell).material != cellAt(state.tiles, cell).material)
                moved = centreOf(cell);
        });
    });
    return moved;
}

} // namespace silt::cells
