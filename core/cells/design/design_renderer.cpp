#include "core/cells/design/design_renderer.h"

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_setup.h"
#include "core/cells/render/backdrop_paints.h"

namespace silt::cells {

class DesignRenderer::LayerPicture final : public BackdropPicture
{
public:
    LayerPicture(const Layer &layer, const WorldSetup &world)
        : m_content(layer.content)
        , m_tiles(CellLayer::of(*m_content).tiles)
        , m_materials(world.materials)
        , m_side(layer.backdrop->side)
        , m_paints(m_materials, m_side)
    {
    }

    bool shows(const Layer &layer, const WorldSetup &world) const
    {
        return layer.content == m_content && world.materials == m_materials && layer.backdrop
               && m_side == layer.backdrop->side;
    }

    void readRow(Point first, int step, std::span<Pixel> pixels) const override
    {
        const Size size = m_tiles.cells();
        const int y = std::clamp(first.y, 0, size.height - 1);
        for (int x = first.x; !pixels.empty();) {
            // A run lies in one tile, and beyond an edge it is a single pixel.
            const Point cell{std::clamp(x, 0, size.width - 1), y};
            const int inTile = std::min(tileSide - cell.x % tileSide, size.width - cell.x);
            const std::span run = pixels.first(
                std::min<std::size_t>(x < 0 ? 1 : divideRoundingUp(inTile, step), pixels.size()));
            if (const LayerTile *tile = m_tiles.at(tileOf(cell)).get();
                tile && tile->coverOfRow(y % tileSide) != 0)
                readRun(*tile, cell, step, run);
            else
                std::ranges::fill(run, 0);
            x += static_cast<int>(run.size()) * step;
            pixels = pixels.subspan(run.size());
        }
    }

private:
    void readRun(const LayerTile &tile, Point place, int step, std::span<Pixel> pixels) const
    {
        int index = indexInTile(place);
        for (Pixel &pixel : pixels) {
            const MaterialId id = tile.materialAt(index);
            const std::optional<Rgb> tint = tile.tintAt(index);
            if (id == MaterialId::Empty)
                pixel = 0;
            else
                pixel =
                    tint ? tint->packed(255 - tile.transparencyAt(index)) : m_paints.at(id, place);
            index += step;
            place.x += step;
        }
    }

    ContentPointer m_content;
    const TileMap<LayerTile> &m_tiles;
    MaterialsPointer m_materials;
    Backdrop::Side m_side;
    BackdropPaints m_paints;
};

RenderedPicture DesignRenderer::draw(const Design &design, const CellSnapshot &world,
                                     const PictureView &view, std::optional<int> pinnedLayer)
{
    std::vector<std::shared_ptr<const LayerPicture>> pictures;
    std::vector<ShownBackdrop> backdrops;
    for (const Layer &layer : design.layers) {
        const bool isPinned = &layer - design.layers.data() == pinnedLayer;
        // The unlit view is for editing, so nothing but the layer being edited hides the cells.
        if (layer.backdrop && design.shows(layer)
            && (view.lighting == PictureView::Lighting::Lit || isPinned
                || layer.backdrop->side == Backdrop::Side::Behind)) {
            pictures.push_back(pictureOf(layer, CellSetup::of(*design.setup).world()));
            backdrops.push_back({layer.shownBackdrop(), pictures.back(), isPinned});
        }
    }
    m_pictures = std::move(pictures);
    return m_renderer.draw(world.setup, world.state, design.scenery, backdrops, view);
}

std::shared_ptr<const DesignRenderer::LayerPicture>
DesignRenderer::pictureOf(const Layer &layer, const WorldSetup &world) const
{
    const auto known = std::ranges::find_if(
        m_pictures, [&](const auto &picture) { return picture->shows(layer, world); });
    return known != m_pictures.end() ? *known : std::make_shared<LayerPicture>(layer, world);
}

} // namespace silt::cells
