#include "core/cells/engine/passes.h"

namespace silt::cells {
namespace {

/// Whether a cell that lies on the edge in a direction would cross it.
bool leaves(const LiveState &live, Point place, Direction edge)
{
    const Grid &grid = live.grid;
    const std::uint8_t own = grid.weightAt(place);
    if (own == weight::air || own == weight::fixed)
        return false;
    const Point down = live.settings().down();
    if (stepOf(edge) == down * -1)
        return own < weight::air;
    if (stepOf(edge) == down)
        return own > weight::air;
    const bool isResting = grid.isAtRest(place) && !sinksThrough(own, grid.weightAt(place + down));
    return grid.isAiry(place) || (isResting && down != Point{});
}

} // namespace

void drainEdges(LiveState &live)
{
    if (live.settings().edges == Edges::Solid || !live.beginPass())
        return;
    const auto drain = [&](Point place, Direction edge) {
        if (leaves(live, place, edge))
            live.put(place, {});
    };
    const auto [width, height] = live.setup.size;
    for (int x = 0; x < width; ++x) {
        drain({x, 0}, Direction::Up);
        drain({x, height - 1}, Direction::Down);
    }
    for (int y = 0; y < height; ++y) {
        drain({0, y}, Direction::Left);
        drain({width - 1, y}, Direction::Right);
    }
}

} // namespace silt::cells
