// This file takes the readings of a snapshot that probes and goals use.

#include "core/base/percentile.h"
#include "core/terrain/design/ground_force.h"
#include "core/terrain/design/terrain_simulation.h"
#include "core/terrain/engine/flow_counting.h"

namespace silt::terrain {
namespace {

Place placeOf(Point column, Height height, const WorldSetup &setup)
{
    return {(column.x + 0.5) * setup.cell, setup.metresOf(height), (column.y + 0.5) * setup.cell};
}

/// Adds up the forces on the objects that stand over a zone.
Reading forceIn(const Zone &zone, const TerrainSnapshot &world)
{
    Reading sum;
    for (std::size_t index = 0; const ObjectState &state : world.state.liveObjects) {
        const SceneObject &object = world.setup.objects.list[index++];
        const glm::dvec3 position = state.pose.position;
        if (state.isPlaced && zone.contains({position.x, zone.low.y, position.z}))
            sum = {sum.value + groundForceOn({object, state}, world.state.tiles, world.setup),
                   Place{position.x, position.y, position.z}};
    }
    return sum;
}

} // namespace

Reading TerrainSnapshot::measure(Quantity quantity, const Zone &zone, SubstanceFilter filter) const
{
    if (quantity == Quantity::Force)
        return forceIn(zone, *this);
    const auto matches = [filter](MaterialId material) {
        return isMatter(material) && filter.admits(static_cast<std::size_t>(material));
    };
    const Box columns = columnsIn(zone, setup);
    Volume volume = 0;
    std::vector<Height> tops;
    std::optional<Place> last;
    columns.forEach([&](Point place) {
        Height top = 0;
        for (const HeightSpan &span : columnAt(state.tiles, place)) {
            if (matches(span.material)) {
                volume += span.thickness();
                top = span.top;
            }
        }
        if (top > 0) {
            tops.push_back(top);
            last = placeOf(place, top, setup);
        }
    });
    if (quantity == Quantity::Level)
        return {setup.metresOf(medianOf(std::move(tops)))};
    for (const Clod &clod : state.clods) {
        if (columns.contains(clod.column) && matches(clod.material)) {
            volume += clod.amount;
            last = placeOf(clod.column, clod.bottom, setup);
        }
    }
    return {setup.cubicMetresOf(volume), last};
}

std::optional<Place> TerrainSnapshot::movementSince(const Measurable &earlier) const
{
    if (!state.clods.empty())
        return placeOf(state.clods.front().column, state.clods.front().bottom, setup);
    const ColumnTiles &before = of(earlier).state.tiles;
    std::optional<Place> moved;
    Box{{}, {before.columns(), before.rows()}}.forEach([&](Point tile) {
        if (moved || before.at(tile) == state.tiles.at(tile))
            return;
        forEachCell(before, tile, [&](Point place, int) {
            const Column now = columnAt(state.tiles, place);
            if (!std::ranges::equal(columnAt(before, place), now))
                moved = placeOf(place, topOf(now), setup);
        });
    });
    return moved;
}

} // namespace silt::terrain
