#include "core/cells/render/cell_surfaces.h"

#include "core/cells/render/gas_cloud.h"

namespace silt::cells {
namespace {

constexpr int rowStep = Neighbourhood::side;
constexpr Pixel white = 0xffffff;

/// Lightens the edges that face the upper left, and darkens the opposite ones.
inline Pixel solidColourOf(const Look *look)
{
    const auto isBare = [look](int offset) { return look[offset].matter != Matter::Solid ? 1 : 0; };
    const int relief = 34 * isBare(-rowStep) + 12 * isBare(-2 * rowStep) + 12 * isBare(-1)
                       - 14 * isBare(1) - 28 * isBare(rowStep) - 8 * isBare(2 * rowStep);
    return (relief == 0 ? look->colour : brightened(look->colour, 100 + relief)).packed(0);
}

void coverWithLiquid(const Look *look, Surface &surface, unsigned unlitShare)
{
    // This is 0 where air is out of reach, and highest on the skin.
    unsigned nearness = 0;
    for (int depth = foamDepth; depth > 0; --depth)
        nearness = look[-depth * rowStep].isOpen() ? foamDepth + 1 - depth : nearness;
    const bool isSkin = nearness == foamDepth;
    if (look[-1].isOpen() || look[1].isOpen() || look[rowStep].isOpen())
        nearness = std::max<unsigned>(nearness, foamDepth - 1);

    Pixel colour = look->colour.packed(0);
    unsigned opacity = in256ths(look->opacity);
    if (nearness > 0) {
        const unsigned foam = look->froth * nearness / foamDepth;
        const unsigned shine = look->froth > 0 ? 110 : 30;
        const unsigned whiteness = std::min(foam + (isSkin ? shine : shine * nearness / 16), 225U);
        colour = mixed(brightened(look->colour, isSkin ? 130 : 108).packed(0), white, whiteness);
        opacity += (256 - opacity) * whiteness / 256;
    }
    surface.cover(colour, opacity, unlitShare);
    surface.lit = (surface.lit & colourMask) | (255 - unlitShare * 5 / 8) << 24;
}

} // namespace

void coverWithCells(const Neighbourhood &looks, Surfaces &surfaces)
{
    if (looks.hasGas())
        coverWithGases(looks, surfaces);
    for (int y = 0; y < pieceSide; ++y) {
        const Look *look = looks.at({0, y});
        for (int index = y * pieceSide; index < (y + 1) * pieceSide; ++index, ++look) {
            if (look->matter == Matter::Air)
                continue;
            const unsigned unlitShare = std::min(3U * look->glow, 256U);
            Surface surface = surfaces.at(index);
            if (look->matter == Matter::Liquid) {
                coverWithLiquid(look, surface, unlitShare);
            } else if (look->matter == Matter::Gas) {
                // A trace of the cell itself gives a cloud some grain.
                surface.cover(look->colour.packed(), look->opacity / (look->isFlame() ? 3U : 12U),
                              unlitShare);
            } else if (look->matter == Matter::Figure) {
                // A figure has to be seen even in the dark.
                surface.cover(look->colour.packed(), in256ths(look->opacity),
                              std::max(unlitShare, 170U));
            } else if (look->opacity == 255 && unlitShare == 0) {
                surface = {solidColourOf(look), 0};
            } else {
                surface.cover(solidColourOf(look), in256ths(look->opacity), unlitShare);
            }
            surfaces.set(index, surface);
        }
    }
}

void coverWithPlainCells(const PieceLooks &looks, Surfaces &surfaces)
{
    for (int index = 0; index < pieceArea; ++index) {
        Surface surface = surfaces.at(index);
        surface.cover(looks.pixels[index].colour.packed(), in256ths(looks.pixels[index].opacity),
                      0);
        surfaces.set(index, surface);
    }
}

} // namespace silt::cells
