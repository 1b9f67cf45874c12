#include "core/cells/engine/bodies/surroundings.h"

#include <numeric>

namespace silt::cells {
namespace {

/// Joins the bits of `flagsAt(offset in the grid)` over a box. Whole groups of cells compile to
/// vector code.
template<typename Flags>
std::uint8_t flagsIn(const Grid &grid, const Box &bounds, const Flags &flagsAt)
{
    constexpr int group = 16;
    const Box box = bounds & Box{{}, grid.size()};
    std::array<std::uint8_t, group> found{};
    for (int y = box.corner.y; y < box.end().y; ++y) {
        for (int x = box.corner.x; x < box.end().x; x += group) {
            const std::ptrdiff_t offset = grid.offsetOf({x, y});
#pragma GCC unroll 1
            for (int lane = 0; lane < group; ++lane)
                found[lane] |= flagsAt(offset + lane);
        }
    }
    return std::reduce(found.begin(), found.end(), std::uint8_t{}, std::bit_or());
}

} // namespace

Surroundings surroundingsIn(const LiveState &live, const Box &box)
{
    constexpr std::uint8_t ground = 1;
    constexpr std::uint8_t powder = 2;
    const std::uint8_t *weights = live.grid.row(Plane::Weight, 0);
    const BodyId *owners = live.bodyTracker.ownersFrom({});
    const std::uint8_t found = flagsIn(live.grid, box, [=](std::ptrdiff_t offset) -> std::uint8_t {
        const bool isFixed = weights[offset] == weight::fixed;
        return ((isFixed & (owners[offset] == BodyId::None)) ? ground : 0)
               | ((!isFixed & (weights[offset] >= weight::powder)) ? powder : 0);
    });
    const bool reachesOut = (box & Box{{}, live.setup.size}) != box;
    return {(found & ground) != 0 || (reachesOut && live.settings().edges == Edges::Solid),
            (found & powder) != 0};
}

bool hasLooseCellsIn(const Grid &grid, const Box &box)
{
    const std::uint8_t *weights = grid.row(Plane::Weight, 0);
    return flagsIn(grid, box,
                   [=](std::ptrdiff_t offset) -> std::uint8_t {
                       return (weights[offset] != weight::air) & (weights[offset] != weight::fixed);
                   })
           != 0;
}

} // namespace silt::cells
