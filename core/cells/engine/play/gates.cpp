#include "core/cells/engine/play/gates.h"

#include "core/cells/engine/bodies/displace.h"
#include "core/cells/engine/paint.h"
#include "core/cells/engine/play/play_tuning.h"

namespace silt::cells {
namespace {

bool hasTwinIn(const std::vector<SceneObject> &gates, const SceneObject &gate)
{
    return std::ranges::any_of(gates, [&](const SceneObject &other) {
        return other.box == gate.box && other.material == gate.material;
    });
}

Box rowOfGate(const Box &gate, int row)
{
    if (gate.size.width > gate.size.height)
        return {{gate.end().x - 1 - row, gate.corner.y}, {1, gate.size.height}};
    return {{gate.corner.x, gate.end().y - 1 - row}, {gate.size.width, 1}};
}

/// Returns a place beside a gate for what it squeezes out.
std::optional<Point> placeBeside(const LiveState &live, const Box &gate, Point cell)
{
    const bool isWide = gate.size.width > gate.size.height;
    const Point before =
        isWide ? Point{cell.x, gate.corner.y - 1} : Point{gate.corner.x - 1, cell.y};
    const Point after = isWide ? Point{cell.x, gate.end().y} : Point{gate.end().x, cell.y};
    const bool isNearerBefore = isWide ? cell.y < gate.centre().y : cell.x < gate.centre().x;
    for (const Point place : {isNearerBefore ? before : after, isNearerBefore ? after : before}) {
        if (live.setup.size.contains(place) && live.grid.weightAt(place) != weight::fixed)
            return place;
    }
    return std::nullopt;
}

/// Returns false, and changes nothing, while an actor or a body is in the way.
bool shutRow(LiveState &live, const SceneObject &gate, const Box &row)
{
    const Box cells = row & Box{{}, live.setup.size};
    bool isBlocked = std::ranges::any_of(live.play->actors, [&](const Actor &actor) {
        return actor.isAlive() && !(actor.boxIn(live.settings().objects) & cells).isEmpty();
    });
    cells.forEach([&](Point cell) {
        isBlocked = isBlocked || live.bodyTracker.ownerAt(cell) != BodyId::None;
    });
    if (isBlocked)
        return false;
    cells.forEach([&](Point cell) {
        if (const std::optional<Point> beside = placeBeside(live, gate.box, cell);
            beside && live.grid.weightAt(cell) != weight::fixed && !live.grid.isVacant(cell))
            live.throwCell(cell, *beside, {});
        if (live.grid.isVacant(cell))
            live.put(cell, live.setup.makeCell(live.materialOf(gate), cell,
                                               live.random.at(RandomStream::Design)));
    });
    return true;
}

} // namespace

void openGate(LiveState &live, const SceneObject &gate, const Region &spared)
{
    const MaterialId material = live.materialOf(gate);
    // A gate holds nothing up, or a tank in mid-air would fall when its plug went.
    const std::vector<Span> cuts = live.bodyTracker.cuts;
    const std::vector<Span> cutAnchors = live.bodyTracker.cutAnchors;
    forEachCell((Region(gate.box) - spared).spans(), live.setup.size, [&](Point place) {
        if (live.grid.materialAt(place) == material
            && live.bodyTracker.ownerAt(place) == BodyId::None)
            live.put(place, {});
    });
    live.bodyTracker.cuts = cuts;
    live.bodyTracker.cutAnchors = cutAnchors;
}

void slideGate(LiveState &live, const SceneObject &gate, bool opens, int &openRows)
{
    const int rows = std::max(gate.box.size.width, gate.box.size.height);
    openRows = std::min(openRows, rows);
    for (int step = 0; step < tuning::gateSpeed; ++step) {
        if (opens && openRows < rows) {
            const Box row = rowOfGate(gate.box, openRows++);
            openGate(live, {.box = row, .material = gate.material});
            fillSubmerged(live, row);
        } else if (!opens && openRows > 0
                   && shutRow(live, gate, rowOfGate(gate.box, openRows - 1))) {
            --openRows;
        }
    }
}

void replaceGates(LiveState &live, const ObjectLayer &earlier)
{
    const std::vector<SceneObject> before = earlier.gatesAt(live.tick);
    const std::vector<SceneObject> after = live.settings().objects.gatesAt(live.tick);
    // A gate that stays where it is keeps whatever the run has done to it.
    Region kept;
    for (const SceneObject &gate : after) {
        if (hasTwinIn(before, gate))
            kept = kept | Region(gate.box);
    }
    for (const SceneObject &gate : before) {
        if (!hasTwinIn(after, gate))
            openGate(live, gate, kept);
    }
    for (const SceneObject &gate : after) {
        if (hasTwinIn(before, gate))
            continue;
        const MaterialId material = live.materialOf(gate);
        forEachCell(Region(gate.box).spans(), live.setup.size, [&](Point place) {
            live.put(place,
                     live.setup.makeCell(material, place, live.random.at(RandomStream::Design)));
        });
    }
}

} // namespace silt::cells
