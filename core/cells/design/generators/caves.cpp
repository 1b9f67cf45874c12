#include "core/base/shapes.h"
#include "core/base/smooth_noise.h"
#include "core/cells/design/generators/walkable_caves.h"
#include "core/cells/engine/bodies/body_shape.h"

#include <cmath>
#include <numeric>

namespace silt::cells {
namespace {

/// Marks the cells that may be opened: those that leave an uneven wall to the outside of the rock.
CellMask roomIn(const Region &rock, const Caves &caves)
{
    CellMask outside(rock.bounds().shrunk(-1), 1);
    for (const Span &span : rock.spans())
        std::fill_n(&outside[{span.begin, span.y}], span.end - span.begin, 0);
    const BoxOf<std::uint8_t> distances = distancesTo(outside);
    const SmoothNoise noise(randomOf(caves.seed).at(4), 26, 3);
    const Size size = rock.bounds().size;
    const double wall = std::clamp(std::min(size.width, size.height) / 16.0, 2.0, 11.0);
    CellMask room(outside.box());
    room.box().forEach([&](Point place) {
        const double distance = 1.0 * distances[place] / distanceUnit / wall;
        room[place] =
            distance > 2 || (distance > 0.4 && distance > 1 + 0.7 * noise.at(place.x, place.y)) ? 1
                                                                                                : 0;
    });
    return room;
}

void markTunnel(CellMask &mask, Point from, Point to, double radius, const SmoothNoise &widths)
{
    const int steps = 1 + std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    for (int step = 0; step <= steps; ++step) {
        const double x = from.x + 1.0 * (to.x - from.x) * step / steps;
        const double y = from.y + 1.0 * (to.y - from.y) * step / steps;
        markDisc(mask, x, y, std::max(radius * (1 + 0.7 * widths.at(x, y)), 2.2));
    }
}

/// Puts a chamber into each square of a grid, and joins them by a random tree and a few loops.
CellMask chambersIn(const CellMask &room, const Caves &caves, const Site &site)
{
    const Box &box = room.box();
    const double spacing = caves.size * (2.3 - caves.amount / 100.0);
    const Box grid{{},
                   {std::max(static_cast<int>(box.size.width / spacing / 1.2), 2),
                    std::max(static_cast<int>(box.size.height / spacing * 1.2), 1)}};
    Random random = randomOf(caves.seed);
    const SmoothNoise widths(random.at(1), caves.size * 0.6, 2);
    CellMask mask(box);
    BoxOf<std::optional<Point>> middles(grid);
    std::vector<std::pair<Point, Point>> ways;
    grid.forEach([&](Point square) {
        const Point middle = box.corner
                             + Point{static_cast<int>((square.x + anyBetween(random, 0.1, 0.5)
                                                       + 0.4 * (square.y % 2))
                                                      * box.size.width / grid.size.width),
                                     static_cast<int>((square.y + anyBetween(random, 0.15, 0.85))
                                                      * box.size.height / grid.size.height)};
        if (room.at(middle) == 0)
            return;
        middles[square] = middle;
        const double radius = caves.size * anyBetween(random, 0.15, 0.48);
        const Point half{static_cast<int>(radius * anyBetween(random, 0.3, 1)), 0};
        markTunnel(mask, middle - half, middle + half, radius, widths);
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            if (!middles.at(square - step))
                continue;
            ways.emplace_back(square, square - step);
            std::swap(ways.back(), ways[random.below(static_cast<int>(ways.size()))]);
        }
    });
    std::vector<std::size_t> parents(grid.size.area());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](Point square) {
        std::size_t index = grid.indexOf(square);
        while (parents[index] != index)
            index = parents[index] = parents[parents[index]];
        return index;
    };
    for (const auto &[one, other] : ways) {
        site.report(0);
        if (rootOf(one) != rootOf(other) || random.chance(0.2))
            markTunnel(mask, middles[one].value(), middles[other].value(),
                       caves.size * anyBetween(random, 0.1, 0.22), widths);
        parents[rootOf(one)] = rootOf(other);
    }
    return mask;
}

/// Bends the chambers and tunnels, which leaves them joined.
CellMask windingCavesIn(const CellMask &room, const Caves &caves, const Site &site)
{
    const CellMask straight = chambersIn(room, caves, site);
    const SmoothNoise across(randomOf(caves.seed).at(2), 1.2 * caves.size, 5, 0.47);
    const SmoothNoise down(randomOf(caves.seed).at(3), 1.2 * caves.size, 5, 0.47);
    CellMask open(room.box());
    open.box().forEach([&](Point place) {
        if (place.x == open.box().corner.x)
            site.report(static_cast<double>(place.y) / open.box().end().y);
        const auto shiftBy = [&](const SmoothNoise &noise) {
            return static_cast<int>(std::lround(0.4 * caves.size * noise.at(place.x, place.y)));
        };
        if (room[place] != 0)
            open[place] = straight.at(place + Point{shiftBy(across), shiftBy(down)});
    });
    return open;
}

/// Returns the open cells without the pockets that are cut off, and with the specks of rock that
/// would float in them.
Region tidied(const Region &open, const Region &rock)
{
    const auto areaOf = [](const std::vector<Span> &piece) { return Region(piece).area(); };
    const std::vector<std::vector<Span>> hollows = connectedPieces(open.spans());
    if (hollows.empty())
        return {};
    // Cells that touch only at a corner are one piece, but nothing can pass between them.
    const std::vector<Span> &largest = *std::ranges::max_element(hollows, {}, areaOf);
    const Span widest =
        std::ranges::max(largest, {}, [](Span span) { return span.end - span.begin; });
    const Region joined = connectedPart(open, {widest.begin, widest.y});
    std::vector<Span> spans = joined.spans();
    constexpr int largestSpeck = 60;
    for (const std::vector<Span> &piece : connectedPieces((rock - joined).spans())) {
        if (const Region speck(piece);
            speck.area() <= largestSpeck && (Region(speck.bounds().shrunk(-1)) - rock).isEmpty())
            spans.insert(spans.end(), piece.begin(), piece.end());
    }
    return Region(std::move(spans));
}

Region surroundingsOf(const Region &open)
{
    constexpr int thickness = 3;
    Region around = open;
    for (const Point step : {Point{thickness, 0}, Point{0, thickness}})
        around = around | around.moved(step) | around.moved(Point() - step);
    return around - open;
}

} // namespace

CutCaves cutCaves(const Site &site, const Caves &caves)
{
    // A powder would fall into the caves, so they keep clear of it.
    const Region rock = caves.material ? site.area() : site.seenWhere([&](const LayerCell &cell) {
        return site.isSolid(cell) && site.materials()[cell.ink.value()].phase == Phase::Fixed;
    });
    Region open;
    std::optional<CaveWalk> walk;
    if (!rock.isEmpty() && caves.isWalkable) {
        const bool crossesCover = !caves.material && caves.openings != Caves::Openings::None;
        const WalkableCaves cut = walkableCavesIn(
            roomIn(rock, caves), maskOf(crossesCover ? site.seen() : rock), caves, site);
        open = tidied(regionOf(cut.open), rock);
        walk = cut.walk;
    } else if (!rock.isEmpty()) {
        open = tidied(regionOf(windingCavesIn(roomIn(rock, caves), caves, site)), rock);
    }
    if (open.isEmpty())
        return {site.filled({}, {})};
    const CellMask isOpen = maskOf(open);
    // Where an opening crosses a cover of powder, rock holds that back, or it would plug the way.
    const Region solid = caves.material ? rock : (surroundingsOf(open) & site.seen()) - rock;
    const Span first = rock.spans().front();
    const LayerCell filling{caves.material ? caves.material
                                           : site.seenAt({first.begin, first.y}).ink};
    const auto cut = [&](Point place, const LayerCell &) {
        return isOpen.at(place) != 0 ? site.holeAt(place) : filling;
    };
    return {site.rewritten(solid | open, cut), walk};
}

ContentPointer generated(const Site &site, const Caves &caves)
{
    return cutCaves(site, caves).layer;
}

} // namespace silt::cells
