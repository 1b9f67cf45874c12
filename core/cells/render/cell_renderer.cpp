#include "core/cells/render/cell_renderer.h"

#include "core/base/workers.h"
#include "core/cells/render/apply_light.h"
#include "core/cells/render/cell_surfaces.h"
#include "core/cells/render/far_sky.h"
#include "core/cells/render/piece.h"

#include <atomic>
#include <numeric>
#include <utility>

namespace silt::cells {

class CellRenderer::Drawing
{
public:
    Drawing(const WorldSetup &setup, const PicturePremises &premises, const PictureLayout &layout)
        : m_premises(premises)
        , m_appearance(setup, premises.tints)
        , m_tiles(setup.size)
        , m_pieces(layout.all.size.area())
    {
    }

    const PicturePremises &premises() const { return m_premises; }

    /// Moves to another layout, and frees what that does not need.
    void follow(const PictureLayout &layout)
    {
        const PictureLayout old = std::exchange(m_layout, layout);
        m_isLightStale = m_isLightStale || old.lit != layout.lit;
        old.lit.forEach([&](Point place) {
            Piece &piece = pieceAt(place);
            if (!layout.lit.contains(place))
                piece = {};
            else if (layout.read.contains(place) && !old.read.contains(place))
                piece.isRead = false;
            else if (!layout.read.contains(place))
                piece.looks.reset();
            if (!layout.drawn.contains(place)) {
                piece.behind.reset();
                piece.onSolids.reset();
                piece.front.reset();
                piece.surfaces.reset();
            }
            if (old.drawn != layout.drawn)
                piece.light = {};
        });
        m_pixels.resize(layout.drawn.size.area() * pieceArea);
    }

    void read(const WorldSetup &setup, const State &state)
    {
        const LookReader reader(m_appearance, state, m_premises.step);
        for (const Speck &speck : specksOf(setup, state, m_appearance, m_premises.step)) {
            if (m_layout.lit.contains(tileOf(speck.pixel)))
                pieceAt(tileOf(speck.pixel)).specks.push_back(speck);
        }
        const bool hasNewFlow = std::exchange(m_liquid, state.liquid) != state.liquid;
        forEachPiece(m_layout.lit, [&](Point place) {
            Piece &piece = pieceAt(place);
            const bool isStale =
                !piece.isRead || piece.specks != piece.lastSpecks
                || reader.differsFrom(m_tiles, place)
                || (hasNewFlow && piece.looks && (piece.looks->hasFlow || reader.flows(place)));
            piece.hasNewLooks = isStale;
            if (isStale)
                readPiece(reader, place);
            std::swap(piece.specks, piece.lastSpecks);
            piece.specks.clear();
        });
        m_tiles = state.tiles;
        if (!isLit() || m_layout.lit == m_layout.all)
            m_farSky.reset();
        else if ((m_farSky ? *m_farSky : m_farSky.emplace(setup.size, m_premises.step))
                     .follow(m_appearance, state))
            m_isLightStale = true;
    }

    void light(const std::vector<SceneObject> &lamps, const Scenery &scenery)
    {
        if (!isLit() || m_layout.lit.isEmpty()
            || (!m_isLightStale && lamps == m_lamps && scenery == m_scenery))
            return;
        const int side = m_premises.texelSide;
        const Point corner = originOf(m_layout.lit.corner);
        const Box pixels =
            Box::between(corner, originOf(m_layout.lit.end())) & Box{{}, m_layout.pixels};
        Texels<Medium> medium({divideRoundingUp(pixels.size.width, side),
                               divideRoundingUp(pixels.size.height, side)});
        m_layout.lit.forEach(
            [&](Point place) { medium.paste(pieceAt(place).medium, firstTexelOf(place)); });
        const TexelGrid grid{corner * m_premises.step, side * m_premises.step};
        addLamps(lamps, grid, medium);
        m_light = lightIn(medium, grid.cells, scenery,
                          m_farSky ? m_farSky->borderOf(grid, medium.size()) : SkyBorder());
        m_lamps = lamps;
        m_scenery = scenery;
        m_isLightStale = false;
    }

    RenderedPicture finish(BackdropPainter backdrops)
    {
        const bool hasNewBackdrops =
            std::exchange(m_backdrops, std::move(backdrops)) != m_backdrops;
        const Box area =
            Box::between(originOf(m_layout.drawn.corner), originOf(m_layout.drawn.end()));
        std::vector<Box> changedRows(m_layout.drawn.size.height);
        forEachPiece(m_layout.drawn, [&](Point place) {
            Piece &piece = pieceAt(place);
            const bool needsBackdrops = hasNewBackdrops || !piece.surfaces;
            bool needsSurfaces = needsBackdrops;
            (Box{place, {1, 1}}.shrunk(-1) & m_layout.read).forEach([&](Point near) {
                needsSurfaces = needsSurfaces || pieceAt(near).hasNewLooks;
            });
            if (needsSurfaces)
                drawSurfaces(place, needsBackdrops);
            Texels<Light> light = isLit() ? lightAround(place) : Texels<Light>({1, 1});
            if (!needsSurfaces && light == piece.light)
                return;
            Pixel *const pixels = &m_pixels[area.indexOf(originOf(place))];
            if (isLit())
                applyLight(*piece.surfaces, light, pixels, area.size.width);
            else
                copyUnlit(*piece.surfaces, pixels, area.size.width);
            piece.light = std::move(light);
            Box &changed = changedRows[place.y - m_layout.drawn.corner.y];
            changed = changed | Box{originOf(place), {pieceSide, pieceSide}};
        });
        return {area, std::accumulate(changedRows.begin(), changedRows.end(), Box(), std::bit_or()),
                m_premises.step, m_pixels};
    }

private:
    bool isLit() const { return m_premises.lighting == PictureView::Lighting::Lit; }
    Piece &pieceAt(Point place) { return m_pieces[m_layout.all.indexOf(place)]; }
    Point firstTexelOf(Point place) const
    {
        return (place - m_layout.lit.corner) * (pieceSide / m_premises.texelSide);
    }

    /// Threads take whole rows, and only in a picture that is large enough to repay waking them.
    template<typename Work>
    void forEachPiece(const Box &pieces, const Work &work)
    {
        constexpr int worthSharing = 128;
        if (pieces.size.area() < worthSharing) {
            pieces.forEach(work);
            return;
        }
        m_workers.forEach(pieces.size.height, [&](int row) {
            Box{pieces.corner + Point{0, row}, {pieces.size.width, 1}}.forEach(work);
        });
    }

    void readPiece(const LookReader &reader, Point place)
    {
        Piece &piece = pieceAt(place);
        Texels<Medium> medium;
        if (reader.isEmpty(place) && piece.specks.empty()) {
            piece.looks.reset();
        } else {
            if (!piece.looks)
                piece.looks = std::make_unique<PieceLooks>();
            reader.read(place, piece.specks, *piece.looks);
            if (isLit())
                medium = mediumOf(*piece.looks, m_premises.texelSide, m_premises.step);
        }
        if (!m_layout.read.contains(place))
            piece.looks.reset();
        if (medium != piece.medium)
            m_isLightStale = true;
        piece.medium = std::move(medium);
        piece.isRead = true;
    }

    void drawSurfaces(Point place, bool needsBackdrops)
    {
        Piece &piece = pieceAt(place);
        if (needsBackdrops) {
            if (!piece.surfaces)
                piece.surfaces = std::make_unique<Surfaces>();
            using enum BackdropPainter::Depth;
            piece.behind = m_backdrops.hasAny(Behind) ? std::make_unique<Surfaces>() : nullptr;
            if (piece.behind)
                m_backdrops.drawBehind(place, *piece.behind);
            piece.onSolids = m_backdrops.drawFront(OnSolids, place);
            piece.front = m_backdrops.drawFront(InFront, place);
        }
        // A sky alone is quicker to draw again than it is to keep.
        if (piece.behind)
            *piece.surfaces = *piece.behind;
        else
            m_backdrops.drawBehind(place, *piece.surfaces);
        if (isLit()) {
            Neighbourhood neighbourhood; // NOLINT(*-member-init): filled at once
            neighbourhood.load([&](Point offset) { return pieceAt(place + offset).looks.get(); },
                               {Point{} - originOf(place), m_layout.pixels});
            coverWithCells(neighbourhood, *piece.surfaces);
        } else if (piece.looks) {
            coverWithPlainCells(*piece.looks, *piece.surfaces);
        }
        if (piece.onSolids && piece.looks)
            coverSolidsWith(*piece.onSolids, *piece.looks, *piece.surfaces);
        if (piece.front)
            coverWith(*piece.front, *piece.surfaces);
    }

    Texels<Light> lightAround(Point place) const
    {
        const int side = pieceSide / m_premises.texelSide + 2;
        const Point first = firstTexelOf(place) - Point{1, 1};
        Texels<Light> light({side, side});
        Box{{}, light.size()}.forEach(
            [&](Point texel) { light[texel] = m_light.nearest(first + texel); });
        return light;
    }

    PicturePremises m_premises;
    Appearance m_appearance;
    PictureLayout m_layout;
    // These are what the pieces and the light were last made from.
    CellTiles m_tiles;
    std::shared_ptr<const LiquidFlow> m_liquid;
    std::vector<SceneObject> m_lamps;
    Scenery m_scenery;
    BackdropPainter m_backdrops;

    std::vector<Piece> m_pieces;
    std::optional<FarSky> m_farSky;
    Texels<Light> m_light;
    std::atomic<bool> m_isLightStale = true;
    Workers m_workers;
    std::vector<Pixel> m_pixels;
};

CellRenderer::CellRenderer() = default;
CellRenderer::~CellRenderer() = default;

RenderedPicture CellRenderer::draw(const WorldSetup &setup, const State &state,
                                   const Scenery &scenery, std::span<const ShownBackdrop> backdrops,
                                   const PictureView &view)
{
    const PictureLayout layout(setup.size, view);
    const PicturePremises premises{setup.size,    setup.materials, setup.settings.ambient,
                                   scenery.tints, view.step,       layout.texelSide,
                                   view.lighting};
    if (!m_drawing || m_drawing->premises() != premises) {
        m_drawing.reset();
        m_drawing = std::make_unique<Drawing>(setup, premises, layout);
    }
    m_drawing->follow(layout);
    m_drawing->read(setup, state);
    m_drawing->light(shiningLamps(setup.settings.objects, state.play.get()), scenery);
    const Scenery seen =
        view.lighting == PictureView::Lighting::Lit ? scenery : Scenery{.sky = scenery.sky};
    return m_drawing->finish(
        {seen, backdrops, setup.size, view.cells & Box{{}, setup.size}, view.step});
}

} // namespace silt::cells
