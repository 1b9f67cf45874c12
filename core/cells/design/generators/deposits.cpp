// These generators put veins into rock, and scatter lumps.

#include "core/base/maths.h"
#include "core/base/smooth_noise.h"
#include "core/cells/design/generators/generators.h"

#include <cmath>

namespace silt::cells {
namespace {

/// Calls `visit(place, random)` for one place in each square of a grid, which spreads them more
/// evenly than chance would.
template<typename Visit>
void forEachSpreadPlace(const Site &site, int spacing, Random random, const Visit &visit)
{
    const Box box = site.area().bounds();
    for (int y = box.corner.y; y < box.end().y; y += spacing) {
        site.report(static_cast<double>(y - box.corner.y) / box.size.height);
        for (int x = box.corner.x; x < box.end().x; x += spacing) {
            Random own = random.at(x, y);
            const Size square = (Box{{x, y}, {spacing, spacing}} & box).size;
            const Point place{x + own.below(square.width), y + own.below(square.height)};
            if (square == box.size
                || own.chance(static_cast<double>(square.area()) / spacing / spacing))
                visit(place, own);
        }
    }
}

struct VeinBranch
{
    double x = 0;
    double y = 0;
    double heading = 0; ///< in degrees
    double length = 0;
    double radius = 0;
};

/// A branch swells and pinches on its way, and ends in a point.
void markVein(CellMask &mask, const VeinBranch &trunk, Random &random)
{
    const SmoothNoise bends(random.at(1), 22, 3, 0.7);
    const SmoothNoise swellings(random.at(2), 9, 2);
    std::vector branches{trunk, trunk};
    branches.back().heading += 180;
    while (!branches.empty()) {
        VeinBranch branch = branches.back();
        branches.pop_back();
        for (int step = 0; 0.7 * step < branch.length; ++step) {
            const double left = 1 - 0.7 * step / branch.length;
            const double radius =
                branch.radius * std::sqrt(left) * (0.85 + 0.55 * swellings.at(branch.x, branch.y));
            markDisc(mask, branch.x, branch.y, radius);
            const double heading = branch.heading + 42 * bends.at(branch.x, branch.y);
            branch.x += 0.7 * cosine(heading);
            branch.y += 0.7 * sine(heading);
            if (branch.length * left > 10 && random.chance(1.5 / trunk.length))
                branches.push_back(
                    {branch.x, branch.y,
                     heading + anyBetween(random, 25, 55) * (random.chance(0.5) ? 1 : -1),
                     branch.length * left * anyBetween(random, 0.4, 0.8), radius * 0.65});
        }
    }
}

/// A lump is an ellipse, wider than it is high, with some sides cut off.
void markLump(CellMask &mask, Point middle, double radius, Random &random)
{
    struct Facet
    {
        double across, down, distance;
    };
    std::array<Facet, 6> facets{};
    double angle = anyBetween(random, 0, 360);
    for (Facet &facet : facets) {
        angle += anyBetween(random, 40, 80);
        facet = {cosine(angle), sine(angle), anyBetween(random, 0.7, 1)};
    }
    const double flattening = anyBetween(random, 1.05, 1.5);
    Box{middle, {1, 1}}.shrunk(-static_cast<int>(radius * 1.2) - 1).forEach([&](Point place) {
        const double x = (place.x - middle.x + 0.3) / (radius * 1.15);
        const double y = (place.y - middle.y + 0.3) * flattening / (radius * 1.15);
        const auto keeps = [&](const Facet &facet) {
            return x * facet.across + y * facet.down <= facet.distance;
        };
        if (place == middle || (x * x + y * y <= 1 && std::ranges::all_of(facets, keeps)))
            mask.set(place, 1);
    });
}

/// Most lumps are small, and a few have the full size.
double radiusOfLump(const Scatter &scatter, Random &random)
{
    const double share = anyBetween(random, 0, 1);
    return scatter.size * (0.22 + 0.38 * share * share);
}

Region lumpsOnGround(const Site &site, const Scatter &scatter)
{
    const auto isSolid = [&](Point place) {
        return site.worldSize().contains(place) ? site.isSolid(site.seenAt(place))
                                                : place.y >= site.worldSize().height;
    };
    const SmoothNoise groups(randomOf(scatter.seed).at(1), 6.0 * scatter.size);
    CellMask mask(site.area().bounds());
    forEachCell(site.area().spans(), site.worldSize(), [&](Point place) {
        Random random = randomOf(scatter.seed).at(place.x, place.y);
        if (!random.chance(scatter.amount / 50.0 / scatter.size) || isSolid(place)
            || !isSolid(place + Point{0, 1}) || !random.chance(0.5 + groups.at(place.x, place.y)))
            return;
        const double radius = radiusOfLump(scatter, random);
        const int half = 1 + static_cast<int>(radius * 0.7);
        // Nothing would stay on a steep slope, or on the very edge of a drop.
        if (isSolid(place + Point{-half, half}) && isSolid(place + Point{half, half}))
            markLump(mask, place - Point{0, static_cast<int>(radius * 0.2)}, radius, random);
        else if (place.y + 1 == site.worldSize().height)
            markLump(mask, place, radius, random);
    });
    return regionOf(mask);
}

} // namespace

ContentPointer generated(const Site &site, const Veins &veins)
{
    const Region host = site.seen(veins.host);
    CellMask mask(site.area().bounds());
    // The veins of one rock mostly run one way.
    const double grain = randomOf(veins.seed).between(-50, 50);
    const int spacing = std::max(static_cast<int>(veins.length * 6 / std::sqrt(veins.amount)), 4);
    forEachSpreadPlace(site, spacing, randomOf(veins.seed), [&](Point place, Random &random) {
        const double scale = anyBetween(random, 0.45, 1.2);
        markVein(mask,
                 {1.0 * place.x, 1.0 * place.y, grain + anyBetween(random, -30, 30),
                  scale * veins.length / 2, scale * veins.thickness / 2},
                 random);
    });
    return site.filled(regionOf(mask) & host, veins.material);
}

ContentPointer generated(const Site &site, const Scatter &scatter)
{
    const Region solid = site.seen();
    if (scatter.where == Scatter::Where::OnGround)
        return site.filled(lumpsOnGround(site, scatter) - solid, scatter.material);
    const Region room = scatter.where == Scatter::Where::InSolid ? solid : site.area() - solid;
    CellMask mask(site.area().bounds());
    const int spacing = static_cast<int>((scatter.size + 2) * 14 / std::sqrt(scatter.amount));
    forEachSpreadPlace(site, spacing, randomOf(scatter.seed), [&](Point place, Random &random) {
        if (room.contains(place))
            markLump(mask, place, radiusOfLump(scatter, random), random);
    });
    return site.filled(regionOf(mask) & room, scatter.material);
}

} // namespace silt::cells
