#include "core/cells/engine/passes.h"

namespace silt::cells {
namespace {

enum class Edge { Top, Side, Bottom };

/// Whether a cell that lies on an edge would cross it.
bool leaves(const Grid &grid, Point place, Edge edge)
{
    const std::uint8_t own = grid.weightAt(place);
    if (own == weight::air || own == weight::fixed)
        return false;
    if (edge == Edge::Top)
        return own < weight::air;
    if (edge == Edge::Bottom)
        return own > weight::air;
    const bool isResting =
        grid.isAtRest(place) && !sinksThrough(own, grid.weightAt(place + Point{0, 1}));
    return grid.isAiry(place) || isResting;
}

} // namespace

void drainEdges(LiveState &live)
{
    if (live.settings().edges == Edges::Solid || !live.beginPass())
        return;
    const auto drain = [&](Point place, Edge edge) {
        if (leaves(live.grid, place, edge))
            live.put(place, {});
    };
    const auto [width, height] = live.setup.size;
    for (int x = 0; x < width; ++x) {
        drain({x, 0}, Edge::Top);
        drain({x, height - 1}, Edge::Bottom);
    }
    for (int y = 0; y < height; ++y) {
        drain({0, y}, Edge::Side);
        drain({width - 1, y}, Edge::Side);
    }
}

} // namespace silt::cells
