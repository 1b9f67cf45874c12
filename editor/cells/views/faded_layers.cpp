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
    std::vector<Sheet> sheets = sheetsOf(design);
    const bool isNew = sheets != m_sheets || design.setup != m_setup || design.seed != m_seed;
    m_sheets = std::move(sheets);
    if (isNew)
        composeOpaqueSheets(design);
    const RenderedPicture opaque =
        m_renderer.draw(design, CellSnapshot::of(*m_opaqueWorld), view, pinnedLayer);
    const bool hasChanged =
        isNew || m_area != whole.area || !whole.changed.isEmpty() || !opaque.changed.isEmpty();
    if (hasChanged) {
        m_area = whole.area;
        m_pixels.assign(opaque.pixels.begin(), opaque.pixels.end());
        blend(whole, CellSetup::of(*design.setup).materials());
    }
    return {m_area, hasChanged ? m_area : Box(), whole.step, m_pixels};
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
    if (design.setup != m_setup || design.seed != m_seed)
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

void FadedLayers::blend(const RenderedPicture &whole, const MaterialTable &materials)
{
    const Size size = m_setup->size();
    std::vector<std::pair<const CellLayer *, unsigned>> layers;
    for (const Sheet &sheet : m_sheets) {
        if (sheet.opacity < fullOpacity || !layers.empty())
            layers.emplace_back(&CellLayer::of(*sheet.layer.content), sheet.opacity);
    }
    std::vector<SheetTile> tiles;
    std::optional<Point> gathered;
    std::size_t index = 0;
    for (int y = m_area.corner.y; y < m_area.corner.y + m_area.size.height; ++y) {
        for (int x = m_area.corner.x; x < m_area.corner.x + m_area.size.width; ++x, ++index) {
            const Point cell{std::min(x * whole.step, size.width - 1),
                             std::min(y * whole.step, size.height - 1)};
            if (std::exchange(gathered, tileOf(cell)) != tileOf(cell)) {
                tiles.clear();
                for (const auto &[layer, opacity] : layers) {
                    if (const LayerTile *tile = layer->tiles.at(tileOf(cell)).get())
                        tiles.push_back({tile, opacity});
                }
            }
            m_pixels[index] = blendedAt(tiles, indexInTile(cell), m_pixels[index],
                                        whole.pixels[index], materials);
        }
    }
}

} // namespace silt::cells
