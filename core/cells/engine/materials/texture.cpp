// Shades run through a material's colours in order, and patterns take the last as the darkest.

#include "core/cells/engine/materials/texture.h"

#include "core/base/random.h"
#include "core/cells/engine/materials/natural_patterns.h"
#include "core/cells/engine/state/cell.h"

namespace silt::cells {
namespace {

using Row = std::span<std::uint8_t>;

/// The lowest bit of each random byte is left out, as it decides which way a loose cell heads.
template<unsigned Shades>
void speckle(Row bytes, unsigned lightest)
{
    for (std::uint8_t &byte : bytes)
        byte = static_cast<std::uint8_t>(lightest + byte / 2U % Shades);
}

std::uint32_t pieceBits(int column, int row)
{
    return static_cast<std::uint32_t>(
        scramble(static_cast<std::uint64_t>(row) << 32 | static_cast<std::uint32_t>(column)));
}

/// Cuts a row that starts at `first` wherever a multiple of `length` begins, and calls
/// `shade(cells, bits, isEnded)` for each piece, with random bits that belong to that piece.
template<typename Shade>
void forEachPiece(Point first, int length, Row bytes, const Shade &shade)
{
    for (int x = first.x; !bytes.empty();) {
        const auto rest = static_cast<std::size_t>(length - x % length);
        const Row cells = bytes.first(std::min(rest, bytes.size()));
        shade(cells, pieceBits(x / length, first.y), cells.size() == rest);
        bytes = bytes.subspan(cells.size());
        x += static_cast<int>(cells.size());
    }
}

void shadeGrain(Point first, Row bytes)
{
    constexpr int fibreLength = 11;
    first.x += static_cast<int>(scramble(first.y) % fibreLength);
    forEachPiece(first, fibreLength, bytes, [](Row cells, std::uint32_t fibre, bool /*isEnded*/) {
        speckle<3>(cells, fibre % (marks::shadeCount - 2));
    });
}

void shadeBricks(Point first, Row bytes)
{
    constexpr Size brick{10, 5};
    constexpr std::uint8_t mortar = marks::shadeCount - 1;
    if (first.y % brick.height == brick.height - 1) {
        std::ranges::fill(bytes, mortar);
        return;
    }
    const int course = first.y / brick.height;
    const Point start{first.x + course % 2 * brick.width / 2, course};
    forEachPiece(start, brick.width, bytes, [](Row cells, std::uint32_t firing, bool isEnded) {
        speckle<2>(cells, firing % (marks::shadeCount * 5 / 8));
        if (isEnded)
            cells.back() = mortar;
    });
}

/// Gives each cell the first shade that has its pixel's colour.
void shadeByPattern(const Pattern &pattern, int colourCount, Point first, Row bytes)
{
    const std::span<const std::uint8_t> pixels = pattern.row(first.y);
    std::size_t x = first.x % pixels.size();
    for (std::uint8_t &byte : bytes) {
        const int colour = std::min<int>(pixels[x], colourCount - 1);
        byte = static_cast<std::uint8_t>(
            colourCount == marks::shadeCount
                ? colour
                : divideRoundingUp(colour * marks::shadeCount, colourCount));
        x = x + 1 < pixels.size() ? x + 1 : 0;
    }
}

} // namespace

void shadeRow(const Material &material, Point first, std::span<std::uint8_t> bytes)
{
    if (material.solution) {
        std::ranges::fill(bytes, Solution::maxUnits - 1);
        return;
    }
    if (!material.pattern.isEmpty()) {
        shadeByPattern(material.pattern, static_cast<int>(material.colours.size()), first, bytes);
        return;
    }
    switch (material.texture) {
    case Texture::Rock:
        shadeByPattern(rockPattern(), marks::shadeCount, first, bytes);
        break;
    case Texture::Wood:
        shadeByPattern(woodPattern(), marks::shadeCount, first, bytes);
        break;
    case Texture::Lumps:
        shadeByPattern(lumpPattern(), marks::shadeCount, first, bytes);
        break;
    case Texture::Grain:
        shadeGrain(first, bytes);
        break;
    case Texture::Brick:
        shadeBricks(first, bytes);
        break;
    case Texture::Speckle:
        speckle<marks::shadeCount>(bytes, 0);
        break;
    }
}

} // namespace silt::cells
