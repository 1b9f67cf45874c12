// Rules and edits change a solid's cells one at a time. Here bodies catch up with them: what has
// been cut loose becomes a body, and a body that has been cut becomes several.

#include "core/cells/engine/bodies/accretion.h"
#include "core/cells/engine/bodies/attach_joints.h"
#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/bodies/crack.h"
#include "core/cells/engine/bodies/loosen.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/effects.h"

namespace silt::cells {
namespace {

bool canCrumble(const MaterialTable &materials, std::span<const ShapeCell> cells)
{
    return std::ranges::all_of(
        cells, [&](const ShapeCell &cell) { return isBrittle(materials, cell.material); });
}

/// Leaves a piece's cells in the world without a body: as grains if they can break, and otherwise
/// fixed where they are.
void abandon(LiveState &live, const RigidBody &piece)
{
    const Random random = live.randomFor(RandomStream::Crack);
    const bool crumbles = canCrumble(live.materials(), piece.shape->cells());
    piece.forEachShown([&](const ShapeCell &cell, Point place) {
        live.bodyTracker.owners()[place] = BodyId::None;
        if (crumbles)
            transform(live, place, live.materials()[cell.material].breaks->into, random);
    });
    const CellMap map(piece.placement);
    for (const auto &[own, cell] : piece.hidden) {
        const Point place = map.toWorld(own);
        const Point inside{std::clamp(place.x, 0, live.setup.size.width - 1),
                           std::clamp(place.y, 0, live.setup.size.height - 1)};
        live.launch(crumbles ? live.setup.makeCell(live.materials()[cell.material].breaks->into,
                                                   inside, random)
                             : cell,
                    inside, {});
    }
}

/// Gives a piece a slot, which is a new one unless `id` names it. Returns `None` if the piece does
/// not go on as a body.
BodyId adopt(LiveState &live, const RigidBody &piece, BodyId id = BodyId::None)
{
    BodyTracker &tracker = live.bodyTracker;
    // Whether a space is a room depends on whose walls it has.
    live.roomTracker.invalidate();
    const std::span<const ShapeCell> cells = piece.shape->cells();
    if (cells.size() <= tuning::maxCrumbCells && canCrumble(live.materials(), cells)) {
        abandon(live, piece);
        return BodyId::None;
    }
    if (id != BodyId::None)
        tracker.bodies[id] = piece;
    else
        id = tracker.bodies.add(piece);
    if (id == BodyId::None) {
        live.overruns.bodyCount = live.overruns.bodyCount.value_or(live.tick);
        abandon(live, piece);
        return id;
    }
    piece.forEachShown([&](const ShapeCell &, Point place) { tracker.owners()[place] = id; });
    return id;
}

/// Returns the cells that a body still has, as they now are, with those that it gains.
std::vector<ShapeCell> remainsOf(LiveState &live, const RigidBody &body,
                                 std::span<const ShapeCell> gained)
{
    std::vector<ShapeCell> cells;
    body.forEachShown([&](const ShapeCell &cell, Point place) {
        if (live.materialAt(place).isRigid())
            cells.push_back({cell.own, live.grid.materialAt(place)});
        else
            live.bodyTracker.owners()[place] = BodyId::None;
    });
    const auto shown = std::ssize(cells);
    for (const auto &[own, cell] : body.hidden) {
        const Point place = CellMap(body.placement).toWorld(own);
        if (live.materials()[cell.material].isRigid())
            cells.push_back({own, cell.material});
        else if (live.setup.size.contains(place))
            live.launch(cell, place, {});
    }
    cells.insert(cells.end(), gained.begin(), gained.end());
    std::ranges::sort(std::span(cells).subspan(shown), isInReadingOrder, &ShapeCell::own);
    std::ranges::inplace_merge(cells, cells.begin() + shown, isInReadingOrder, &ShapeCell::own);
    return cells;
}

/// A piece keeps the coordinates of the whole, so that its cells stay where they are.
RigidBody pieceOf(const RigidBody &whole, std::span<const ShapeCell> cells,
                  std::span<const Span> spans, const MaterialTable &materials)
{
    std::vector<ShapeCell> own;
    for (const auto [y, begin, end] : spans)
        std::copy_n(
            std::ranges::lower_bound(cells, Point{begin, y}, isInReadingOrder, &ShapeCell::own),
            end - begin, std::back_inserter(own));
    RigidBody piece{.shape = std::make_shared<BodyShape>(std::move(own), materials),
                    .spin = whole.spin,
                    .placement = whole.placement};
    piece.pose = {whole.toWorld(piece.shape->centre()), whole.pose.angle};
    // What a body gains was at rest, and may reach so far that the rounding of its angle shows.
    const BodyShape &shape = *piece.shape;
    const double angle = piece.placement.turns * radiansPerTurn;
    if (std::abs(angle - piece.pose.angle) * shape.radius() > 1)
        piece.pose = {centreAt(piece.placement, shape), angle};
    piece.spin *= std::min(1.0, whole.shape->inertia() / shape.inertia());
    piece.velocity =
        (whole.velocity + perpendicular(piece.pose.position - whole.pose.position) * piece.spin)
        * std::min(1.0, whole.shape->mass() / shape.mass());
    piece.push({});
    std::ranges::copy_if(whole.hidden, std::back_inserter(piece.hidden),
                         [&](const HiddenCell &cell) { return piece.shape->has(cell.own); });
    piece.wake();
    return piece;
}

void reshape(LiveState &live, BodyId id, std::span<const ShapeCell> gained)
{
    Bodies &bodies = live.bodies();
    const RigidBody whole = bodies[id];
    const std::vector<ShapeCell> cells = remainsOf(live, whole, gained);
    std::vector<Span> spans;
    for (const ShapeCell &cell : cells)
        extendSpans(spans, cell.own);
    std::vector<RigidBody> pieces;
    for (const std::vector<Span> &piece : connectedPieces(spans))
        pieces.push_back(pieceOf(whole, cells, piece, live.materials()));
    // The heaviest piece keeps the slot, and with it the impulses of its contacts.
    std::ranges::stable_sort(pieces, std::greater(),
                             [](const RigidBody &piece) { return piece.shape->mass(); });
    std::vector<BodyId> ids;
    for (const RigidBody &piece : pieces) {
        if (const BodyId given = adopt(live, piece, ids.empty() ? id : BodyId::None);
            given != BodyId::None)
            ids.push_back(given);
    }
    live.roomTracker.invalidate();
    for (Contact &contact : bodies.contacts)
        contact.isLasting = contact.isLasting && contact.first != id && contact.second != id;
    shareJoints(bodies, live.settings().objects, id, ids);
    if (ids.empty())
        bodies.remove(id);
}

void loosenPieces(LiveState &live)
{
    BodyTracker &tracker = live.bodyTracker;
    const bool isAnyRigid = std::ranges::any_of(live.materials().ids(), [&](MaterialId id) {
        return live.counts[indexOf(id)] > 0 && live.materials()[id].isRigid();
    });
    releaseJoints(tracker.bodies, live.settings().objects, tracker.cuts);
    if (!isAnyRigid)
        return;
    for (const std::vector<Point> &places : findLoosePieces(live)) {
        std::vector<ShapeCell> cells;
        std::vector<Span> spans;
        for (const Point place : places) {
            cells.push_back({place, live.grid.materialAt(place)});
            extendSpans(spans, place);
        }
        if (!fitsInBody(spans)) {
            live.overruns.bodySize = live.overruns.bodySize.value_or(live.tick);
            continue;
        }
        if (const BodyId id = adopt(live, RigidBody::from(std::move(cells), live.materials()));
            id != BodyId::None)
            carryJoints(tracker.bodies, live.settings().objects, id);
    }
}

} // namespace

void updateBodies(LiveState &live)
{
    BodyTracker &tracker = live.bodyTracker;
    if (!tracker.cuts.empty())
        loosenPieces(live);
    Accretion changed = takeAccretion(live);
    for (const BodyId id : std::exchange(tracker.damaged, {}))
        changed.try_emplace(id);
    for (const auto &[id, gained] : changed)
        reshape(live, id, gained);
    // The crumbs that have just turned into grains were attached to nothing.
    tracker.cuts.clear();
    tracker.cutAnchors.clear();

    for (const auto &[place, impulse] : std::exchange(tracker.knocks, {})) {
        if (const BodyId id = tracker.ownerAt(place); id != BodyId::None) {
            RigidBody &body = tracker.bodies[id];
            Load load;
            load.add(toVector(place) - body.pose.position, impulse);
            body.push(load);
            if (body.rest.isAsleep)
                body.wake();
        }
    }
    tracker.renewLabels();
}

} // namespace silt::cells
