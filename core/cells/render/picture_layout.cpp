#include "core/cells/render/picture_layout.h"

#include "core/cells/render/light_sweep.h"

#include <bit>

namespace silt::cells {
namespace {

/// Texels grow, up to a limit, until there are no more than this many. That bounds what light
/// costs.
constexpr std::int64_t texelBudget = 36'000;
constexpr int largestTexelSide = 16;

} // namespace

int PictureView::stepFor(double cellsPerPixel)
{
    return static_cast<int>(
        std::bit_floor(static_cast<unsigned>(std::clamp<double>(cellsPerPixel, 1, tileSide))));
}

PictureLayout::PictureLayout(Size world, const PictureView &view)
    : pixels{divideRoundingUp(world.width, view.step), divideRoundingUp(world.height, view.step)}
    , all{{},
          {divideRoundingUp(pixels.width, pieceSide), divideRoundingUp(pixels.height, pieceSide)}}
{
    const int pieceCells = pieceSide * view.step;
    const auto pieceOf = [&](Point cell) {
        return Point{cell.x / pieceCells, cell.y / pieceCells};
    };
    const Box cells = view.cells & Box{{}, world};
    if (cells.isEmpty())
        return;
    drawn = Box::spanning(pieceOf(cells.corner), pieceOf(cells.end() - Point{1, 1}));
    lit = read = view.lighting == PictureView::Lighting::Lit ? drawn.shrunk(-1) & all : drawn;
    if (view.lighting == PictureView::Lighting::Unlit)
        return;

    // The size of a texel goes by the view's size and not its place, so that a pan leaves it alone.
    const int reach = divideRoundingUp(glowReach, pieceCells);
    const auto inReach = [&](int viewCells, int worldPixels) {
        return std::min(viewCells / view.step + 2 * reach * pieceSide, worldPixels);
    };
    const Size near{inReach(cells.size.width, pixels.width),
                    inReach(cells.size.height, pixels.height)};
    while (texelSide < largestTexelSide && near.area() > texelBudget * texelSide * texelSide)
        texelSide *= 2;
    lit = pixels.area() <= texelBudget * texelSide * texelSide ? all : drawn.shrunk(-reach) & all;
}

} // namespace silt::cells
