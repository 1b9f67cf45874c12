#include "core/cells/engine/rules/switches.h"

#include "core/cells/engine/rules/effects.h"

#include <unordered_set>

namespace silt::cells {

void throwSwitch(LiveState &live, const Event &event, Random &random)
{
    const MaterialId old = live.grid.materialAt(event.place);
    const std::optional<Electric> &electric = live.materials()[old].electric;
    if (!electric || electric->becomes == old)
        return;
    // The part is found first, since changing a cell may make more of the old material.
    std::vector<Point> part{event.place};
    std::unordered_set<std::ptrdiff_t> found{live.grid.offsetOf(event.place)};
    for (std::size_t index = 0; index < part.size(); ++index) {
        for (const Point side : sides) {
            if (const Point next = part[index] + side;
                live.grid.materialAt(next) == old && found.insert(live.grid.offsetOf(next)).second)
                part.push_back(next);
        }
    }
    for (const Point place : part) {
        const Cell before = live.grid.at(place);
        transform(live, place, electric->becomes, random);
        Cell cell = live.grid.at(place);
        if (before.isTinted() && !cell.isEmpty())
            cell = cell.tinted(before.tint);
        if (live.materials()[old].clones > 0 && live.materialAt(place).clones > 0
            && !live.materialAt(place).repeats)
            cell.timer = before.timer;
        live.put(place, cell);
    }
}

// The surrounding cells count too, or a wire that follows the side of a round switch would also be
// above and below it.
Point approachTo(const Grid &grid, Point outside, MaterialId part)
{
    constexpr int radius = 3;
    Point bulk;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            if (const Point other = outside + Point{x, y};
                grid.size().contains(other) && grid.materialAt(other) == part)
                bulk = bulk + Point{x, y};
        }
    }
    return std::abs(bulk.y) > 2 * std::abs(bulk.x) ? Point{0, bulk.y > 0 ? 1 : -1} : Point{1, 0};
}

bool controls(const MaterialTable &materials, MaterialId control, const Electric &part)
{
    if (!part.thrownBy)
        return false;
    const std::optional<Electric> &other = materials[part.becomes].electric;
    return materials.isKindOf(control, *part.thrownBy)
           || (other && other->thrownBy && materials.isKindOf(control, *other->thrownBy));
}

} // namespace silt::cells
