#include "editor/cells/bodies/body_owners.h"

namespace silt::cells {

BodyId bodyAt(const State &state, Point cell, int reach)
{
    for (int margin = 0; state.bodies && margin <= reach; ++margin) {
        const std::vector<BodyId> found = state.bodies->within(Box{cell, {1, 1}}.shrunk(-margin));
        if (!found.empty())
            return found.front();
    }
    return BodyId::None;
}

Region cellsOf(const RigidBody &body)
{
    std::vector<Span> spans;
    body.forEachShown([&](const ShapeCell &, Point place) { extendSpans(spans, place); });
    return Region(std::move(spans));
}

BodyOwners::BodyOwners(const State &state, const Box &wanted)
    : m_grid{{}, {state.tiles.columns(), state.tiles.rows()}}
    , m_tiles(m_grid.size.area())
{
    if (!state.bodies)
        return;
    for (const BodyId id : state.bodies->ids()) {
        const RigidBody &body = (*state.bodies)[id];
        if ((body.bounds() & wanted).isEmpty())
            continue;
        body.forEachShown([&](const ShapeCell &, Point place) {
            if (!state.tiles.cells().contains(place))
                return;
            std::vector<BodyId> &tile = m_tiles[m_grid.indexOf(tileOf(place))];
            tile.resize(tileArea);
            tile[indexInTile(place)] = id;
        });
    }
}

} // namespace silt::cells
