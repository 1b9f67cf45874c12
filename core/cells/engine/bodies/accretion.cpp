#include "core/cells/engine/bodies/accretion.h"

#include "core/cells/engine/paint.h"

namespace silt::cells {
namespace {

/// Returns the first body that a new piece touches, or `None` if a solid that stays holds it.
BodyId carrierOf(LiveState &live, const std::vector<Span> &piece)
{
    SearchLabels &labels = live.bodyTracker.labels();
    const SearchLabels::Label own = labels.take();
    forEachCell(piece, live.setup.size, [&](Point place) { labels[place] = own; });
    BodyId carrier = BodyId::None;
    bool isHeld = false;
    for (const auto [y, begin, end] : piece) {
        Box{{begin, y}, {end - begin, 1}}.shrunk(-1).forEach([&](Point place) {
            if (live.grid.weightAt(place) != weight::fixed || labels[place] == own)
                return;
            const BodyId owner = live.bodyTracker.ownerAt(place);
            isHeld |= owner == BodyId::None;
            carrier = carrier == BodyId::None ? owner : carrier;
        });
    }
    return isHeld ? BodyId::None : carrier;
}

bool canTake(const BodyShape &shape, std::span<const ShapeCell> cells)
{
    constexpr int side = BodyShape::maxSide;
    Box bounds = shape.bounds();
    for (const ShapeCell &cell : cells)
        bounds = bounds | Box{cell.own, {1, 1}};
    return std::ssize(shape.cells()) + std::ssize(cells) <= BodyShape::maxCells
           && std::max(bounds.size.width, bounds.size.height) <= side
           && (bounds & Box::spanning({-side, -side}, {side, side})) == bounds;
}

} // namespace

Accretion takeAccretion(LiveState &live)
{
    std::vector<Span> solid;
    forEachCell(mergedSpans(std::exchange(live.bodyTracker.newSolids, {})), live.setup.size,
                [&](Point place) {
                    if (live.materialAt(place).isRigid()
                        && live.bodyTracker.ownerAt(place) == BodyId::None)
                        extendSpans(solid, place);
                });
    Accretion accretion;
    for (const std::vector<Span> &piece : connectedPieces(solid)) {
        const BodyId id = carrierOf(live, piece);
        if (id == BodyId::None)
            continue;
        const RigidBody &body = live.bodies()[id];
        const CellMap map(body.placement);
        forEachCell(piece, live.setup.size, [&](Point place) {
            if (const Point own = map.toOwn(place); !body.shape->has(own))
                accretion[id].push_back({own, live.grid.materialAt(place)});
        });
    }
    std::erase_if(accretion, [&](const auto &each) {
        return !canTake(*live.bodies()[each.first].shape, each.second);
    });
    return accretion;
}

} // namespace silt::cells
