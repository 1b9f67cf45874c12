// A fast grain that meets a liquid drives it out of its way, and shares its momentum with it. The
// liquid leaves by the nearest way to the air, as a splash. So a large lump digs a crater, and one
// grain barely a dimple.

#include "core/cells/engine/grains/wet_grains.h"
#include "core/cells/engine/liquid/flow_liquids.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

constexpr Point downward{0, 1};

/// Returns the air that lies past the end of a grain's row, or above the liquid there.
std::optional<Point> wayOut(const Grid &grid, Point place, int side)
{
    int left = tuning::splashReach;
    while (grid.isPowder(place) && left-- > 0)
        place.x += side;
    while (grid.isLiquid(place) && left-- > 0)
        --place.y;
    return grid.isAiry(place) ? std::optional(place) : std::nullopt;
}

/// The grains that fall in a column, from the one that has met the liquid upward.
struct Column
{
    int height = 0;
    double mass = 0;
    double momentum = 0;
};

Column columnOver(const LiveState &live, Point grain)
{
    const Grid &grid = live.grid;
    Column column;
    for (Point place = grain;
         column.height < tuning::splashReach && (grid.isPowder(place) || grid.isAiry(place));
         --place.y, ++column.height) {
        const double density =
            grid.isPowder(place) ? live.lookup[grid.materialAt(place)].density : 0;
        column.mass += density;
        column.momentum += density * motion::cellsPerTick(grid.byteAt(Plane::Motion, place));
    }
    return column;
}

bool isInTheWay(const Grid &grid, Point grain, Point place)
{
    return grid.isLiquid(place) && grid.isAtRest(place)
           && sinksThrough(grid.weightAt(grain), grid.weightAt(place));
}

bool isStriking(const LiveState &live, Point grain)
{
    if (!isInTheWay(live.grid, grain, grain + downward)
        || !isInTheWay(live.grid, grain, grain + downward * 2))
        return false;
    const Column column = columnOver(live, grain);
    return column.momentum >= tuning::minSplashSpeed * column.mass;
}

void strike(LiveState &live, Point grain, Random random)
{
    const Grid &grid = live.grid;
    int side = random.chance(0.5) ? 1 : -1;
    std::optional<Point> exit = wayOut(grid, grain, side);
    if (const std::optional<Point> other = wayOut(grid, grain, -side);
        other && (!exit || std::abs(other->x - grain.x) < std::abs(exit->x - grain.x))) {
        exit = other;
        side = -side;
    }
    if (!exit)
        return;
    Column column = columnOver(live, grain);
    Point place = grain + downward;
    for (int left = random.round(column.momentum / column.mass);
         left > 0 && isInTheWay(grid, grain, place); --left, ++place.y) {
        const MaterialLookup::Entry &liquid = live.lookup[grid.materialAt(place)];
        column.mass += liquid.density;
        const auto speed = static_cast<int>(column.momentum / column.mass * Flyer::unit);
        if (!random.chance(liquid.fluidity()))
            break;
        live.throwCell(place, *exit,
                       {side * random.below(speed * 2 / 3), -random.between(speed / 3, speed)});
    }
    addMomentum(live, grain + downward,
                {0, static_cast<int>(column.momentum / column.mass * Flyer::unit)});
    for (place = grain; place.y > grain.y - column.height; --place.y) {
        std::uint8_t &bits = grid.row(Plane::Motion, place.y)[place.x];
        if (grid.isPowder(place))
            bits = motion::withSpeed(bits, random.round(4 * column.momentum / column.mass));
    }
}

} // namespace

void plunge(LiveState &live)
{
    if (!live.has(Phase::Liquid) || !live.has(Phase::Powder))
        return;
    decideThenApply<Point>(
        live,
        [&](int band, std::vector<Point> &grains) {
            live.forEachAwakeSpan(band, [&](Span span) {
                findWetGrains(live.grid, span, downward, GrainState::Falling, live.simd, grains);
            });
            std::erase_if(grains, [&](Point grain) { return !isStriking(live, grain); });
        },
        [&, random = live.randomFor(RandomStream::Plunge)](Point grain) {
            strike(live, grain, random.at(live.grid.offsetOf(grain)));
        });
}

} // namespace silt::cells
