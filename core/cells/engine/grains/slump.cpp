// This pass moves powder in bulk. `spread()` moves only the surface of a heap, so on its own it
// would leave a tall column of sand standing for minutes. Here the weight behind a face pushes it
// outward.
//
// Whether a face can give way depends only on its own patch and the next, so patches can sleep. The
// resulting move may reach further, and wakes what it touches.

#include "core/cells/engine/grains/faces.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/tuning.h"

#include <cstring>

namespace silt::cells {
namespace {

/// A face gives way only if powder lies on top of its row within this many cells behind it.
constexpr int loadReach = tileSide - 1;

struct Push
{
    Face face;
    Point source; ///< the grain that leaves a gap
};

/// How many grains follow the one at `from` along its row, up to `maximum`.
int runLength(const Grid &grid, Point from, int direction, int maximum)
{
    // Eight weights are tested at once.
    constexpr int step = sizeof(std::uint64_t);
    const std::uint8_t *next =
        grid.row(Plane::Weight, from.y) + from.x + (direction > 0 ? 1 : -step);
    for (int length = 0; length < maximum;
         length += step, next += std::ptrdiff_t{step} * direction) {
        std::uint64_t weights = 0;
        std::memcpy(&weights, next, step);
        const std::uint64_t others = powdersIn(weights) ^ 0x8080808080808080U;
        if (others != 0)
            return std::min(
                maximum,
                length + (direction > 0 ? std::countr_zero(others) : std::countl_zero(others)) / 8);
    }
    return maximum;
}

/// Whether a powder is steeper here than it can rest, rather than just under a rolling grain.
bool isCliff(const LiveState &live, const Face &face)
{
    const Grid &grid = live.grid;
    if (grid.byteAt(Plane::Traits, face.place) < traits::rolling) {
        int drop = 0;
        while (drop < tuning::stickyCliff && !grid.isSolid(face.place + Point{face.outward, drop}))
            ++drop;
        return drop == tuning::stickyCliff
               && live.materialAt(face.place).repose < tuning::cohesiveRepose;
    }
    const Point slope = face.place + Point{-face.outward * 7, -8};
    return !grid.isSolid(face.place + Point{face.outward, 2})
           || (grid.size().contains(slope) && grid.isPowder(slope));
}

std::optional<Push> consider(LiveState &live, const Face &face, Random random)
{
    const Grid &grid = live.grid;
    if (!isCliff(live, face))
        return std::nullopt;
    const auto behind = [&](int depth) { return face.place + Point{-face.outward * depth, 0}; };
    const auto isLoaded = [&](int depth) { return grid.isPowder(behind(depth) + Point{0, -1}); };
    const int length = runLength(grid, face.place, -face.outward, tuning::pushReach);
    int nearest = 0;
    while (!isLoaded(nearest)) {
        if (++nearest > std::min(length, loadReach))
            return std::nullopt;
    }
    live.activity.markActive(face.place);

    // The gap mostly opens near the face, so that the top sags toward the face instead of stepping
    // down.
    int depth = random.between(nearest, length);
    depth = std::min(depth, random.between(nearest, length));
    if (!grid.isAtRest(behind(depth)) || !isLoaded(depth) || !random.chance(tuning::cliffGivesWay))
        return std::nullopt;
    return Push{face, behind(depth)};
}

/// Slides the grains between source and face outward, so that a picture in them shears but stays
/// together.
void shear(LiveState &live, const Push &push)
{
    const int outward = push.face.outward;
    const Point target = push.face.place + Point{outward, 0};
    const int count = std::abs(target.x - push.source.x);
    if (!sinksThrough(live.grid.weightAt(push.face.place), live.grid.weightAt(target))
        || !live.grid.isPowder(push.source)
        || runLength(live.grid, push.source, outward, count) != count - 1)
        return;
    const std::ptrdiff_t left = live.grid.offsetOf(outward > 0 ? push.source : target);
    for (std::uint8_t *plane : live.grid.planes())
        std::rotate(plane + left, plane + left + (outward > 0 ? count : 1),
                    plane + left + count + 1);
    live.activity.markActive(push.source);
}

} // namespace

void slump(LiveState &live)
{
    const Random random = live.randomFor(RandomStream::Slump);
    decideThenApply<Push>(
        live,
        [&](int band, std::vector<Push> &pushes) {
            for (const Face &face : findFaces(live, band)) {
                if (const std::optional<Push> push =
                        consider(live, face, random.at(live.grid.offsetOf(face.place))))
                    pushes.push_back(*push);
            }
        },
        [&](const Push &push) { shear(live, push); });
}

} // namespace silt::cells
