// Powder in bulk. `spread()` moves only the skin of a heap, so on its own it would leave a tall
// column of sand standing for minutes. Here the weight behind a face pushes it outward.
//
// Whether a face can give way depends only on its own patch and the next, so patches can sleep.
// How it does may reach further, and wakes what it touches.

#include "core/cells/engine/faces.h"
#include "core/cells/engine/passes.h"

namespace silt::cells {
namespace {

/// How far behind a face there has to be something lying on its row.
constexpr int loadReach = tileSide - 1;
/// How far behind a face the weight on it may come from.
constexpr int pushReach = 128;

constexpr double cliffGivesWay = 0.85;

/// A sticky powder holds a sheer face up to this height, and a cohesive one any.
constexpr int stickyCliff = 10;
constexpr double cohesiveRepose = 75;

struct Push
{
    Face face;
    Point source; ///< the grain that leaves a gap
};

/// How many grains follow the one at `from` along its row, up to `most`.
int runLength(const Grid &grid, Point from, int direction, int most)
{
    int length = 0;
    while (length < most
           && grid.weightAt(from + Point{(length + 1) * direction, 0}) == weight::powder)
        ++length;
    return length;
}

/// Whether a powder is steeper here than it can rest, rather than just under a rolling grain.
bool isCliff(const Field &field, const Face &face)
{
    const Grid &grid = field.grid;
    if (grid.byteAt(Plane::Traits, face.place) < traits::rolling) {
        int drop = 0;
        while (drop < stickyCliff && !grid.isSolid(face.place + Point{face.outward, drop}))
            ++drop;
        return drop == stickyCliff && field.materialAt(face.place).repose < cohesiveRepose;
    }
    const Point slope = face.place + Point{-face.outward * 7, -8};
    return !grid.isSolid(face.place + Point{face.outward, 2})
           || (grid.size().contains(slope) && grid.weightAt(slope) == weight::powder);
}

std::optional<Push> consider(Field &field, const Face &face, Dice dice)
{
    const Grid &grid = field.grid;
    if (!isCliff(field, face))
        return std::nullopt;
    const auto behind = [&](int depth) { return face.place + Point{-face.outward * depth, 0}; };
    const auto isLoaded = [&](int depth) {
        return grid.weightAt(behind(depth) + Point{0, -1}) == weight::powder;
    };
    const int length = runLength(grid, face.place, -face.outward, pushReach);
    int nearest = 0;
    while (!isLoaded(nearest)) {
        if (++nearest > std::min(length, loadReach))
            return std::nullopt;
    }
    field.activity.stir(face.place);

    // Mostly near the face, so that the top sags toward it instead of stepping down.
    int depth = dice.between(nearest, length);
    depth = std::min(depth, dice.between(nearest, length));
    if (!grid.isAtRest(behind(depth)) || !isLoaded(depth) || !dice.chance(cliffGivesWay))
        return std::nullopt;
    return Push{face, behind(depth)};
}

/// Slides the grains between source and face outward, so that a picture in them shears but holds.
void shear(Field &field, const Push &push)
{
    const int outward = push.face.outward;
    const Point target = push.face.place + Point{outward, 0};
    const int count = std::abs(target.x - push.source.x);
    if (field.grid.isSolid(target) || field.grid.weightAt(push.source) != weight::powder
        || runLength(field.grid, push.source, outward, count) != count - 1)
        return;
    const std::ptrdiff_t left = field.grid.offsetOf(outward > 0 ? push.source : target);
    for (std::uint8_t *plane : field.grid.planes())
        std::rotate(plane + left, plane + left + (outward > 0 ? count : 1),
                    plane + left + count + 1);
    field.activity.stir(push.source);
}

} // namespace

void slump(Field &field)
{
    const Dice dice = field.diceFor(Roll::Slump);
    decideThenApply<Push>(
        field,
        [&](int band, std::vector<Push> &pushes) {
            for (const Face &face : findFaces(field, band)) {
                if (const std::optional<Push> push =
                        consider(field, face, dice.at(field.grid.offsetOf(face.place))))
                    pushes.push_back(*push);
            }
        },
        [&](const Push &push) { shear(field, push); });
}

} // namespace silt::cells
