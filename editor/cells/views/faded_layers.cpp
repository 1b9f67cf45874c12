#include "editor/cells/views/faded_layers.h"

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_setup.h"
#include "core/cells/render/appearance.h"

namespace silt::cells {
namespace {

constexpr unsigned fullOpacity = 256;

/// The part of a layer that lies in one tile.
struct SheetTile
{
    const LayerTile *tile = nullptr;
    unsigned opacity = 0;
};

Pixel flatColourOf(const LayerTile &tile, int index, const MaterialTable &materials)
{
    const MaterialId id = tile.materialAt(index);
    return (id == MaterialId::Empty ? background
                                    : tile.tintAt(index).value_or(materials[id].colours.front()))
        .packed();
}

/// Only the top layer of a cell is in the whole world's picture, so the faded ones beneath it show
/// in their flat colours.
Pixel blendedAt(std::span<const SheetTile> tiles, int index, Pixel opaque, Pixel whole,
                const MaterialTable &materials)
{
    Pixel pixel = opaque;
    const SheetTile *top = nullptr;
    for (const SheetTile &sheet : tiles) {
        if (!sheet.tile->covers(index))
            continue;
        if (sheet.opacity == fullOpacity)
            pixel = opaque;
        else if (top)
            pixel = mixed(pixel, flatColourOf(*top->tile, index, materials), top->opacity);
        top = sheet.opacity == fullOpacity ? nullptr : &sheet;
    }
    return top ? mixed(pixel, whole, top->opacity) : pixel;
}

Box pixelsThatDiffer(const LayerContent &one, const LayerContent &other, int step)
{
    const TileMap<LayerTile> &tiles = CellLayer::of(one).tiles;
    const TileMap<LayerTile> &others = CellLayer::of(other).tiles;
    Box box;
    for (int y = 0; &one != &other && y < tiles.rows(); ++y) {
        for (int x = 0; x < tiles.columns(); ++x) {
            if (tiles.at({x, y}) != others.at({x, y}))
                box = box
                      | Box::spanning({x * tileSide / step, y * tileSide / step},
                                      {(x + 1) * tileSide / step, (y + 1) * tileSide / step});
        }
    }
    return box;
}

} // namespace

bool FadedLayers::areIn(const Design &design)
{
    return std::ranges::any_of(design.layers, [&](const Layer &layer) {
        return layer.isInWorld() && layer.shownOpacity() < 1 && design.shows(layer);
    });
}

RenderedPicture FadedLayers::draw(const Design &design, const RenderedPicture &whole,
                                  const PictureView &view, std::optional<int> pinnedLayer)
{
    const std::vector<Sheet> before = std::exchange(m_sheets, sheetsOf(design));
    const bool isNew =
        design.setup != m_setup || design.seed != m_seed
        || !std::ranges::equal(before, m_sheets, {}, &Sheet::opacity, &Sheet::opacity);
    if (isNew || before != m_sheets)
        composeOpaqueSheets(design);
    const RenderedPicture opaque =
        m_renderer.draw(design, CellSnapshot::of(*m_opaqueWorld), view, pinnedLayer);
    Box changed = whole.area;
    if (std::exchange(m_area, whole.area) == whole.area && !isNew) {
        changed = whole.changed | opaque.changed;
        // Paint beneath a faded layer changes neither picture.
        for (std::size_t index = 0; index < before.size(); ++index)
            changed = changed
                      | pixelsThatDiffer(*before[index].layer.content,
                                         *m_sheets[index].layer.content, whole.step);
        changed = changed & m_area;
    }
    m_pixels.resize(whole.pixels.size());
    blend(opaque, whole, changed);
    return {m_area, changed, whole.step, m_pixels};
}

std::vector<FadedLayers::Sheet> FadedLayers::sheetsOf(const Design &design)
{
    std::vector<Sheet> sheets;
    for (const Layer &layer : design.layers) {
        if (layer.isInWorld() && design.shows(layer))
            sheets.push_back({{layer.content, layer.isLoose},
                              static_cast<unsigned>(layer.shownOpacity() * fullOpacity)});
    }
    return sheets;
}

void FadedLayers::composeOpaqueSheets(const Design &design)
{
    if (!m_composer || design.seed != m_seed
        || (design.setup != m_setup && !m_composer->reconfigure(*design.setup)))
        m_composer = design.setup->createComposer(design.seed);
    m_setup = design.setup;
    m_seed = design.seed;
    std::vector<ShownLayer> opaque;
    for (const Sheet &sheet : m_sheets) {
        if (sheet.opacity == fullOpacity)
            opaque.push_back(sheet.layer);
    }
    m_opaqueWorld = m_composer->compose(opaque);
}

void FadedLayers::blend(const RenderedPicture &opaque, const RenderedPicture &whole, Box part)
{
    const MaterialTable &materials = CellSetup::of(*m_setup).materials();
    const Size size = m_setup->size();
    std::vector<std::pair<const CellLayer *, unsigned>> layers;
    for (const Sheet &sheet : m_sheets) {
        if (sheet.opacity < fullOpacity || !layers.empty())
            layers.emplace_back(&CellLayer::of(*sheet.layer.content), sheet.opacity);
    }
    std::vector<SheetTile> tiles;
    std::optional<Point> gathered;
    for (int y = part.corner.y; y < part.end().y; ++y) {
        for (int x = part.corner.x; x < part.end().x; ++x) {
            const std::size_t index = m_area.indexOf({x, y});
            const Point cell{std::min(x * whole.step, size.width - 1),
                             std::min(y * whole.step, size.height - 1)};
            if (std::exchange(gathered, tileOf(cell)) != tileOf(cell)) {
                tiles.clear();
                for (const auto &[layer, opacity] : layers) {
                    if (const LayerTile *tile = layer->tiles.at(tileOf(cell)).get())
                        tiles.push_back({tile, opacity});
                }
            }
            m_pixels[index] = blendedAt(tiles, indexInTile(cell), opaque.pixels[index],
                                        whole.pixels[index], materials);
        }
    }
}

} // namespace silt::cells
