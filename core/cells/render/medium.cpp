#include "core/cells/render/medium.h"

namespace silt::cells {
namespace {

/// The optical depth of one opaque cell. A wall of one cell stops nearly all the light that meets
/// it.
constexpr float opaqueDepth = 6.5F;
/// The optical depth of one cell, in 4096ths, for the colours that it lacks. It goes by `Matter`.
constexpr std::array<int, 5> filterDepths{0, 60, 100, 300, 0};
/// The light that a cell with a full glow adds to a ray, and the most that a ray can gain in one
/// texel. The limit keeps a lake of lava from outshining a flame beyond all reason.
constexpr float cellRadiance = 40;
constexpr float texelRadiance = 14;

struct Sums
{
    std::array<int, 3> filter{};
    Channels glow{};
    int blocking = 0;
    int liquids = 0;
    int solids = 0;

    void add(const Look &look)
    {
        blocking += look.blocking;
        solids += look.matter == Matter::Solid ? 1 : 0;
        liquids += look.matter == Matter::Liquid ? 1 : 0;
        if (look.blocking < 255) {
            const int depth =
                filterDepths[static_cast<std::size_t>(look.matter)] * look.opacity >> 8;
            filter[0] += depth * (255 - look.colour.red);
            filter[1] += depth * (255 - look.colour.green);
            filter[2] += depth * (255 - look.colour.blue);
        }
        if (look.glow > 0)
            glow += lightOf(look.colour) * static_cast<float>(look.glow * look.opacity);
    }
};

/// Returns nearly e to the minus `depth`, without the maths library.
Channels transmissionAt(Channels depth)
{
    const Channels root = 1 + depth / 4 + depth * depth / 32;
    return 1 / (root * root * root * root);
}

Medium mediumFrom(const Sums &sums, int side, int step)
{
    // A ray meets one row of the texel's pixels.
    const float cellsPerPixel = static_cast<float>(step) / static_cast<float>(side);
    const auto area = static_cast<float>(side * side);
    const Channels filter{static_cast<float>(sums.filter[0]), static_cast<float>(sums.filter[1]),
                          static_cast<float>(sums.filter[2]), 0};
    const Channels depth =
        (filter / 4096 + static_cast<float>(sums.blocking) * opaqueDepth) * (cellsPerPixel / 255);
    Medium medium{transmissionAt(depth < 40 ? depth : 40),
                  sums.glow * (cellRadiance * cellsPerPixel / (255 * 255))};
    medium.emission /=
        1 + std::max({medium.emission[0], medium.emission[1], medium.emission[2]}) / texelRadiance;
    medium.transmission[3] = static_cast<float>(sums.liquids) / area;
    medium.emission[3] = static_cast<float>(sums.solids) / area;
    return medium;
}

} // namespace

Texels<Medium> mediumOf(const PieceLooks &looks, int side, int step)
{
    Texels<Medium> medium({pieceSide / side, pieceSide / side});
    Box{{}, medium.size()}.forEach([&](Point texel) {
        Sums sums;
        Box{texel * side, {side, side}}.forEach([&](Point pixel) {
            if (const Look &look = looks.pixels[pixel.y * pieceSide + pixel.x];
                look.matter != Matter::Air)
                sums.add(look);
        });
        medium[texel] = mediumFrom(sums, side, step);
    });
    return medium;
}

} // namespace silt::cells
