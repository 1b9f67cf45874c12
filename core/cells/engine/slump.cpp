// Movement in bulk. `spread()` moves only the skin of a body, so on its own it would leave a tall
// column of sand or water standing for minutes. Here the weight behind a face pushes it outward.
//
// Whether a face can give way depends only on its own patch and the next, so patches can sleep.
// How it does may reach further, and wakes what it touches.

#include "core/cells/engine/faces.h"
#include "core/cells/engine/passes.h"

#include <cmath>

namespace silt::cells {
namespace {

/// How far behind a face there has to be something lying on its row.
constexpr int loadReach = tileSide - 1;
/// How far behind a face the weight on it may come from.
constexpr int powderReach = 128;
constexpr int liquidReach = 320;

constexpr double cliffGivesWay = 0.85;

// How many cells a tick a liquid's face advances. Rising with depth makes its foot run ahead.
constexpr double slowestOutflow = 0.4;
constexpr double outflowPerDepth = 1.0 / 24;
constexpr double fastestOutflow = 6;

struct Push
{
    Face face;
    /// Of a powder, the grain that leaves a gap; of a liquid, the surface that supplies it.
    Point source;
    std::uint8_t weight = 0;
    int cells = 1;
};

bool isAtRest(const Grid &grid, Point place)
{
    return (grid.byteAt(Plane::Motion, place) & motion::speed) == 0;
}

/// How many cells like the one at `from` follow it in a direction, up to `most`.
int runLength(const Grid &grid, Point from, Point direction, int most)
{
    const std::uint8_t *weights = grid.plane(Plane::Weight) + grid.offsetOf(from);
    const std::ptrdiff_t step = grid.offsetOf(direction);
    int length = 0;
    while (length < most && weights[(length + 1) * step] == *weights)
        ++length;
    return length;
}

/// Whether a powder is steeper here than any can rest, rather than just under a rolling grain.
bool isCliff(const Grid &grid, const Face &face)
{
    const Point slope = face.place + Point{-face.outward * 7, -8};
    return grid.weightAt(face.place + Point{face.outward, 2}) < weight::powder
           || (grid.size().contains(slope) && grid.weightAt(slope) == weight::powder);
}

/// Whether what lies beside a face is a bubble or a blob, which has to rise by itself: trading it
/// with the surface would take it there at once.
bool facesBubble(const Grid &grid, const Face &face)
{
    const Point beside = face.place + Point{face.outward, 0};
    if (grid.isVacant(beside))
        return false;
    const int height = runLength(grid, beside, {0, -1}, beside.y);
    return grid.weightAt(beside + Point{0, -height - 1}) == grid.weightAt(face.place);
}

std::optional<Push> consider(Field &field, const Face &face, Dice dice)
{
    const Grid &grid = field.grid;
    const std::uint8_t own = grid.weightAt(face.place);
    const bool isPowder = own == weight::powder;
    if (isPowder && !isCliff(grid, face))
        return std::nullopt;
    const auto behind = [&](int depth) { return face.place + Point{-face.outward * depth, 0}; };
    const int length =
        runLength(grid, face.place, {-face.outward, 0}, isPowder ? powderReach : liquidReach);

    const auto isLoaded = [&](int depth) {
        return grid.weightAt(behind(depth) + Point{0, -1}) == own;
    };
    int nearest = 0;
    while (!isLoaded(nearest)) {
        if (++nearest > std::min(length, loadReach))
            return std::nullopt;
    }
    field.activity.stir(face.place);

    int depth = dice.between(nearest, length);
    // Mostly near the face, so that the top sags toward it instead of stepping down.
    if (isPowder)
        depth = std::min(depth, dice.between(nearest, length));
    const Point base = behind(depth);
    if (!isAtRest(grid, base) || !isLoaded(depth))
        return std::nullopt;
    if (isPowder)
        return dice.chance(cliffGivesWay) ? std::optional(Push{face, base, own}) : std::nullopt;

    if (facesBubble(grid, face))
        return std::nullopt;
    const int head = runLength(grid, base, {0, -1}, base.y);
    const double mobility = field.materials()[grid.materialAt(face.place)].mobility;
    const double rate =
        std::min(slowestOutflow + outflowPerDepth * head, fastestOutflow) * mobility;
    const int cells = static_cast<int>(rate) + (dice.chance(rate - std::floor(rate)) ? 1 : 0);
    return cells > 0 ? std::optional(Push{face, base + Point{0, -head}, own, cells}) : std::nullopt;
}

/// Slides the grains between source and face outward, so that a picture in them shears but holds.
void shear(Field &field, const Push &push)
{
    const int outward = push.face.outward;
    const Point target = push.face.place + Point{outward, 0};
    const int count = std::abs(target.x - push.source.x);
    if (field.grid.weightAt(target) >= push.weight
        || field.grid.weightAt(push.source) != push.weight
        || runLength(field.grid, push.source, {outward, 0}, count) != count - 1)
        return;
    const std::ptrdiff_t left = field.grid.offsetOf(outward > 0 ? push.source : target);
    for (std::uint8_t *plane : field.grid.planes())
        std::rotate(plane + left, plane + left + (outward > 0 ? count : 1),
                    plane + left + count + 1);
    field.activity.stir(push.source);
}

/// The cells of a liquid are alike, so taking one from the surface looks like the whole body
/// moving.
void flow(Field &field, const Push &push)
{
    const Grid &grid = field.grid;
    Point source = push.source;
    Point target = push.face.place;
    for (int count = 0; count < push.cells && grid.weightAt(target) == push.weight; ++count) {
        target.x += push.face.outward;
        // Earlier pushes may have lowered the surface.
        while (source.y < target.y && grid.weightAt(source) < push.weight)
            ++source.y;
        if (source.y == target.y || grid.weightAt(source) != push.weight
            || grid.weightAt(target) >= push.weight
            || grid.weightAt(source + Point{0, -1}) == push.weight)
            return;
        for (std::uint8_t *plane : grid.planes())
            std::swap(plane[grid.offsetOf(source)], plane[grid.offsetOf(target)]);
        grid.row(Plane::Motion, target.y)[target.x] =
            (push.face.outward > 0 ? motion::headsRight : 0) | (motion::stamina - 1);
        field.activity.stir(source);
        field.activity.stir(target);
    }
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
        [&](const Push &push) { (push.weight == weight::powder ? shear : flow)(field, push); });
}

} // namespace silt::cells
