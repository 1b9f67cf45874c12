#include "core/cells/engine/materials/natural_patterns.h"

#include "core/base/random.h"
#include "core/cells/engine/state/cell.h"

#include <climits>

namespace silt::cells {
namespace {

constexpr int patternSide = 192;

/// Returns the random numbers of a point of a lattice, which repeats as the pattern does.
Random latticeRandom(Point index, Size spacing)
{
    const Size count{patternSide / spacing.width, patternSide / spacing.height};
    return Random(Seed{}).at(spacing.width, spacing.height, (index.x + count.width) % count.width,
                             (index.y + count.height) % count.height);
}

/// Returns value noise from -128 to 127.
int smoothNoise(Point place, Size spacing)
{
    const auto [width, height] = spacing;
    const Point index{place.x / width, place.y / height};
    const auto across = [&, share = place.x % width](int row) {
        return latticeRandom(index + Point{0, row}, spacing).below(256) * (spacing.width - share)
               + latticeRandom(index + Point{1, row}, spacing).below(256) * share;
    };
    const int share = place.y % height;
    return (across(0) * (height - share) + across(1) * share) / (width * height) - 128;
}

/// One of the cells of a Voronoi diagram.
struct Stone
{
    Point middle;
    int tone = 0; ///< from 0 to 255
};

Stone stoneAt(Point place, Size spacing)
{
    Stone nearest;
    int least = INT_MAX;
    const Point own{(place.x + patternSide) / spacing.width - patternSide / spacing.width,
                    (place.y + patternSide) / spacing.height - patternSide / spacing.height};
    Box{own, {1, 1}}.shrunk(-1).forEach([&](Point index) {
        Random random = latticeRandom(index, spacing);
        const Stone stone{{index.x * spacing.width + random.below(spacing.width),
                           index.y * spacing.height + random.below(spacing.height)},
                          random.below(256)};
        const int across = (place.x - stone.middle.x) * spacing.height;
        const int down = (place.y - stone.middle.y) * spacing.width;
        if (const int distance = across * across + down * down; distance < least) {
            least = distance;
            nearest = stone;
        }
    });
    return nearest;
}

int rockShade(Point place)
{
    constexpr Size spacing{16, 8};
    const Stone stone = stoneAt(place, spacing);
    const auto endsToward = [&](Point step) {
        return stoneAt(place + step, spacing).middle != stone.middle;
    };
    // Cracks come and go, or the rock would look like masonry.
    const int crack = std::clamp(3 + smoothNoise(place, {24, 16}) / 20, 0, 6);
    int shade = 6 + stone.tone / 72 + smoothNoise(place, {64, 12}) / 56
                + latticeRandom(place, {1, 1}).below(5) / 4;
    if (endsToward({0, 1}) || endsToward({1, 0}))
        shade += crack;
    else if (endsToward({0, -1}))
        shade -= (crack + 1) * 2 / 3;
    return shade;
}

int woodShade(Point place)
{
    constexpr int yearRing = 96;
    const int level = place.y * yearRing / 4 + smoothNoise(place, {48, 12}) + patternSide;
    const int inRing = level % yearRing;
    return 4 + inRing * inRing * 7 / (yearRing * yearRing) + smoothNoise(place, {24, 1}) / 48;
}

int lumpShade(Point place)
{
    const Stone lump = stoneAt(place, {6, 4});
    const Point offset = place - lump.middle;
    return 6 + lump.tone / 64 + (offset.x + 3 * offset.y) / 3 + smoothNoise(place, {16, 12}) / 56;
}

Pattern patternOf(int (*shadeAt)(Point))
{
    const Box whole{{}, {patternSide, patternSide}};
    std::vector<std::uint8_t> shades;
    whole.forEach([&](Point place) {
        shades.push_back(
            static_cast<std::uint8_t>(std::clamp(shadeAt(place), 0, marks::shadeCount - 1)));
    });
    return {whole.size, std::move(shades)};
}

} // namespace

const Pattern &rockPattern()
{
    static const Pattern pattern = patternOf(rockShade);
    return pattern;
}

const Pattern &woodPattern()
{
    static const Pattern pattern = patternOf(woodShade);
    return pattern;
}

const Pattern &lumpPattern()
{
    static const Pattern pattern = patternOf(lumpShade);
    return pattern;
}

} // namespace silt::cells
