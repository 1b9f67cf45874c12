#include "core/cells/engine/rules/wicks.h"

#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

/// Returns the cell just beyond one side of a wick, or one within it if it is too wide for a wick.
Point besideWick(const Grid &grid, Point place, int side)
{
    const MaterialId wick = grid.materialAt(place);
    for (int left = tuning::wickHalfWidth; left > 0 && grid.materialAt(place) == wick; --left)
        place.x += side;
    return place;
}

} // namespace

std::optional<Point> wickedFuelOf(const LiveState &live, Point wick)
{
    const Grid &grid = live.grid;
    if (!live.isWickFuelAbout || grid.weightAt(wick) != weight::fixed)
        return std::nullopt;
    const int first = (wick.x + wick.y + live.tick) % 2 == 0 ? 1 : -1;
    for (Point place = wick;
         place.y <= wick.y + tuning::wickHeight && grid.materialAt(place) == grid.materialAt(wick);
         ++place.y) {
        for (const int side : {first, -first}) {
            if (const Point other = besideWick(grid, place, side); live.materialAt(other).wicks)
                return other;
        }
    }
    return std::nullopt;
}

bool isBuriedWick(const LiveState &live, Point place)
{
    const auto isFuel = [&](int side) {
        return live.materialAt(besideWick(live.grid, place, side)).wicks.has_value();
    };
    return live.grid.weightAt(place) == weight::fixed && (isFuel(-1) || isFuel(1));
}

} // namespace silt::cells
