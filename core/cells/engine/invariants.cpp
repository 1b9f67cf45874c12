#include "core/cells/engine/invariants.h"

#include "core/base/assert.h"

namespace silt::cells {

namespace {

bool countsMatchGrid(const LiveState &live)
{
    Counts counts{};
    Box{{}, live.setup.size}.forEach(
        [&](Point place) { ++counts[indexOf(live.grid.materialAt(place))]; });
    return counts == live.counts;
}

bool derivedPlanesMatchMaterials(const LiveState &live)
{
    const Grid &grid = live.grid;
    bool match = true;
    Box{{}, live.setup.size}.forEach([&](Point place) {
        const MaterialLookup::Entry &entry = live.lookup[grid.materialAt(place)];
        match &= grid.byteAt(Plane::Traits, place) == entry.traits
                 && grid.byteAt(Plane::Thermal, place) == entry.thermal
                 && grid.weightAt(place) == entry.weight;
    });
    return match;
}

bool marginIsFixed(const Grid &grid)
{
    const auto isWall = [&](Point place) { return grid.weightAt(place) == weight::fixed; };
    const auto [width, height] = grid.size();
    bool isFixed = true;
    for (int x = 0; x < width; ++x)
        isFixed &= isWall({x, -1}) && isWall({x, height});
    for (int y = 0; y < height; ++y)
        isFixed &= isWall({-1, y}) && isWall({width, y});
    return isFixed;
}

bool airIsStillOutsideItsRows(const Air &air)
{
    return std::ranges::all_of(Airflow::planes(), [&](const Airflow::BlockPlane &plane) {
        const std::span values = air.flow.*plane.values;
        const auto isZero = [](int value) { return value == 0; };
        return std::ranges::all_of(values.first(air.flow.indexOf({0, air.moving.first})), isZero)
               && std::ranges::all_of(values.subspan(air.flow.indexOf({0, air.moving.end})),
                                      isZero);
    });
}

bool liquidIsStillOutsideItsBlocks(const LiquidFlow &flow)
{
    return std::ranges::all_of(LiquidFlow::planes(), [&](const LiquidFlow::BlockPlane &plane) {
        return std::ranges::equal(flow.*plane.values, flow.agitation,
                                  [&](float value, float agitation) {
                                      return std::abs(value) <= (agitation > 0 ? plane.limit : 0);
                                  });
    });
}

bool bodiesOwnTheirCells(const LiveState &live)
{
    std::int64_t unexplained = 0;
    Box{{}, live.setup.size}.forEach([&](Point place) {
        unexplained += live.bodyTracker.ownerAt(place) != BodyId::None ? 1 : 0;
    });
    bool match = true;
    for (const BodyId id : live.bodies().ids()) {
        live.bodies()[id].forEachShown([&](const ShapeCell &cell, Point place) {
            --unexplained;
            match &= live.bodyTracker.ownerAt(place) == id
                     && (live.grid.materialAt(place) == cell.material
                         || std::ranges::count(live.bodyTracker.damaged, id) > 0);
        });
    }
    return match && unexplained == 0;
}

} // namespace

void assertInvariants(const LiveState &live)
{
    SILT_ASSERT(countsMatchGrid(live));
    SILT_ASSERT(derivedPlanesMatchMaterials(live));
    SILT_ASSERT(marginIsFixed(live.grid));
    SILT_ASSERT(airIsStillOutsideItsRows(live.air));
    SILT_ASSERT(!live.flowSolver || liquidIsStillOutsideItsBlocks(live.liquidFlow()));
    SILT_ASSERT(bodiesOwnTheirCells(live));
    SILT_ASSERT(live.flyers.size() <= Flyer::maxCount);
    for (const Flyer &flyer : live.flyers)
        SILT_ASSERT(!flyer.cell.isEmpty() && live.setup.size.contains(flyer.place()));
}

} // namespace silt::cells
