#include "core/cells/render/backdrops.h"

#include "core/cells/render/appearance.h"
#include "core/cells/render/cover_row.h"

#include <cmath>
#include <numeric>

namespace silt::cells {
namespace {

unsigned to256ths(double share)
{
    return static_cast<unsigned>(std::lround(std::clamp(share, 0.0, 1.0) * 256));
}

BackdropPainter::Depth depthOf(const ShownBackdrop &backdrop)
{
    using enum BackdropPainter::Depth;
    if (backdrop.settings.side == Backdrop::Side::Behind)
        return Behind;
    return backdrop.settings.clings && !backdrop.isPinned ? OnSolids : InFront;
}

} // namespace

Point parallaxShift(const Backdrop &backdrop, Size world, const Box &view)
{
    const Point offCentre = view.centre() - Box{{}, world}.centre();
    const auto shifted = [&](int cells) {
        return static_cast<int>(cells * (backdrop.parallax - 1));
    };
    return {shifted(offCentre.x), shifted(offCentre.y)};
}

BackdropPainter::BackdropPainter(const Scenery &scenery, std::span<const ShownBackdrop> backdrops,
                                 Size world, const Box &view, int step)
    : m_sky(scenery.sky.empty() ? std::vector{background} : scenery.sky)
    // The sky stays brighter than the ground as the day fades.
    , m_distantLight(to256ths(std::sqrt(scenery.daylight)))
    , m_height(world.height)
    , m_step(step)
{
    for (const ShownBackdrop &backdrop : backdrops)
        m_placed.push_back({backdrop, backdrop.isPinned
                                          ? Point{}
                                          : parallaxShift(backdrop.settings, world, view)});
}

bool BackdropPainter::hasAny(Depth depth) const
{
    return std::ranges::any_of(
        m_placed, [depth](const Placed &placed) { return depthOf(placed.backdrop) == depth; });
}

std::bitset<pieceSide> BackdropPainter::cover(Depth depth, Point piece, Surfaces &surfaces) const
{
    std::bitset<pieceSide> rows;
    for (const auto &[backdrop, shift] : m_placed) {
        const Backdrop &settings = backdrop.settings;
        if (depthOf(backdrop) != depth)
            continue;
        const unsigned litShare =
            settings.glows ? 0 : to256ths(settings.parallax * settings.parallax);
        const unsigned unlitShare = settings.glows ? 256 : (256 - litShare) * m_distantLight / 256;
        PieceRow row{};
        for (int y = 0; y < pieceSide; ++y) {
            backdrop.picture->readRow((originOf(piece) + Point{0, y}) * m_step + shift, m_step,
                                      row);
            if (std::accumulate(row.begin(), row.end(), Pixel{}, std::bit_or()) != 0) {
                coverRow(row, {to256ths(settings.opacity), litShare, unlitShare}, y, surfaces);
                rows[y] = true;
            }
        }
    }
    return rows;
}

void BackdropPainter::drawBehind(Point piece, Surfaces &surfaces) const
{
    surfaces.lit.fill(0);
    for (int y = 0; y < pieceSide; ++y) {
        const std::size_t along = std::min((originOf(piece).y + y) * m_step, m_height - 1)
                                  * (m_sky.size() - 1) * 256 / std::max(m_height - 1, 1);
        const Pixel sky =
            mixed(m_sky[along / 256].packed(),
                  m_sky[std::min(along / 256 + 1, m_sky.size() - 1)].packed(), along % 256);
        std::fill_n(surfaces.unlit.begin() + std::ptrdiff_t{y} * pieceSide, pieceSide,
                    scaled(sky, m_distantLight) | alphaMask);
    }
    cover(Depth::Behind, piece, surfaces);
}

std::unique_ptr<BackdropPainter::Front> BackdropPainter::drawFront(Depth depth, Point piece) const
{
    if (!hasAny(depth))
        return nullptr;
    auto front = std::make_unique<Front>();
    front->rows = cover(depth, piece, front->surfaces);
    return front->rows.any() ? std::move(front) : nullptr;
}

void coverSolidsWith(const BackdropPainter::Front &front, const PieceLooks &looks,
                     Surfaces &surfaces)
{
    for (int index = 0; index < pieceArea; ++index) {
        if (looks.pixels[index].matter == Matter::Solid && looks.pixels[index].glow == 0)
            front.cover(index, surfaces);
    }
}

void coverWith(const BackdropPainter::Front &front, Surfaces &surfaces)
{
    for (int y = 0; y < pieceSide; ++y) {
        if (!front.rows[y])
            continue;
        for (int index = y * pieceSide; index < (y + 1) * pieceSide; ++index)
            front.cover(index, surfaces);
    }
}

} // namespace silt::cells
