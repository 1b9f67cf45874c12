#include "core/cells/render/far_sky.h"

#include "core/cells/render/picture_layout.h"

namespace silt::cells {
namespace {

constexpr int farTexelSide = 4;
constexpr double farPixelsAcross = 400;

} // namespace

FarSky::FarSky(Size world, int finestStep)
    : m_step(PictureView::stepFor(std::max(
          std::sqrt(static_cast<double>(world.area())) / farPixelsAcross, 4.0 * finestStep)))
    , m_tiles(world)
    , m_medium({divideRoundingUp(world.width, m_step * farTexelSide),
                divideRoundingUp(world.height, m_step * farTexelSide)})
    , m_light(sweepSky(m_medium, {}))
{
}

bool FarSky::follow(const Appearance &appearance, const State &state)
{
    const LookReader reader(appearance, state, m_step);
    const Texels<Medium> before = m_medium;
    const auto looks = std::make_unique<PieceLooks>();
    Box{{}, {divideRoundingUp(m_tiles.columns(), m_step), divideRoundingUp(m_tiles.rows(), m_step)}}
        .forEach([&](Point piece) {
            if (!reader.differsFrom(m_tiles, piece))
                return;
            reader.read(piece, {}, *looks);
            m_medium.paste(mediumOf(*looks, farTexelSide, m_step),
                           piece * (pieceSide / farTexelSide));
        });
    m_tiles = state.tiles;
    if (m_medium == before)
        return false;
    m_light = sweepSky(m_medium, {});
    return true;
}

SkyBorder FarSky::borderOf(const TexelGrid &grid, Size texels) const
{
    const auto lightAt = [&](Point texel) {
        const Point cell = grid.corner + texel * grid.cells;
        return m_light.nearest(
            {cell.x / (m_step * farTexelSide), cell.y / (m_step * farTexelSide)});
    };
    SkyBorder border;
    for (int x = 0; x < texels.width; ++x)
        border.top.push_back(lightAt({x, 0}));
    for (int y = 0; y < texels.height; ++y) {
        if (grid.corner.x > 0)
            border.left.push_back(lightAt({0, y}));
        if (grid.corner.x + texels.width * grid.cells < m_tiles.cells().width)
            border.right.push_back(lightAt({texels.width, y}));
    }
    return border;
}

} // namespace silt::cells
