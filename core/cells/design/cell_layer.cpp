#include "core/cells/design/cell_layer.h"

#include "core/cells/design/material_edits.h"

namespace silt::cells {
namespace {

template<typename Value>
void setSparse(std::vector<std::optional<Value>> &values, int index, std::optional<Value> value)
{
    if (value)
        values.resize(tileArea);
    if (!values.empty())
        values[index] = value;
}

/// Collects changes to a layer, copying each tile at most once.
class LayerDraft
{
public:
    explicit LayerDraft(const CellLayer &layer)
        : m_layer(layer)
        , m_tiles(static_cast<std::size_t>(layer.tiles.columns()) * layer.tiles.rows())
        , m_isRowChanged(layer.tiles.rows())
    {
    }

    void set(Point cell, const LayerCell &value)
    {
        if (m_layer.at(cell) == value)
            return;
        const Point place = tileOf(cell);
        const auto &old = m_layer.tiles.at(place);
        std::unique_ptr<LayerTile> &tile = tileAt(place);
        if (!tile)
            tile = std::make_unique<LayerTile>(old ? *old : LayerTile());
        tile->set(indexInTile(cell), value);
        m_isRowChanged[place.y] = true;
    }

    /// Null if nothing has changed.
    std::shared_ptr<const CellLayer> finish()
    {
        std::shared_ptr<CellLayer> result;
        for (int y = 0; y < m_layer.tiles.rows(); ++y) {
            if (!m_isRowChanged[y])
                continue;
            if (!result)
                result = std::make_shared<CellLayer>(m_layer);
            result->tiles.updateRow(y, [&](Point place, const auto &old) {
                return tileAt(place) ? LayerTile::share(std::move(*tileAt(place))) : old;
            });
        }
        return result;
    }

private:
    std::unique_ptr<LayerTile> &tileAt(Point place)
    {
        return m_tiles[place.y * m_layer.tiles.columns() + place.x];
    }

    const CellLayer &m_layer;
    std::vector<std::unique_ptr<LayerTile>> m_tiles;
    std::vector<bool> m_isRowChanged;
};

} // namespace

LayerCell LayerTile::at(int index) const
{
    if (!covers(index))
        return {};
    LayerCell cell{m_materials[index], m_tints.empty() ? std::nullopt : m_tints[index]};
    if (const auto eighths = m_temperatures.empty() ? std::nullopt : m_temperatures[index])
        cell.temperature = static_cast<Celsius>(*eighths) / warmthPerDegree;
    return cell;
}

void LayerTile::set(int index, const LayerCell &cell)
{
    m_covered[index] = cell.ink.has_value();
    m_materials[index] = cell.ink.value_or(MaterialId::Empty);
    const bool isMatter = m_materials[index] != MaterialId::Empty;
    setSparse(m_tints, index, isMatter ? cell.tint : std::nullopt);
    std::optional<std::int16_t> eighths;
    if (isMatter && cell.temperature)
        eighths = static_cast<std::int16_t>(std::lround(*cell.temperature * warmthPerDegree));
    setSparse(m_temperatures, index, eighths);
}

std::shared_ptr<const LayerTile> LayerTile::share(LayerTile tile)
{
    return tile.m_covered.any() ? std::make_shared<const LayerTile>(std::move(tile)) : nullptr;
}

LayerCell CellLayer::at(Point place) const
{
    const auto &tile = tiles.at(tileOf(place));
    return tile ? tile->at(indexInTile(place)) : LayerCell{};
}

std::shared_ptr<const CellLayer> CellLayer::painted(const Paint &paint) const
{
    LayerDraft draft(*this);
    paint.forEachCell(tiles.cells(), Dice(Seed{}),
                      [&](Point place) { draft.set(place, {.ink = paint.ink}); });
    return draft.finish();
}

std::shared_ptr<const CellLayer> CellLayer::warmed(const Warming &warming,
                                                   const WorldSetup &world) const
{
    LayerDraft draft(*this);
    forEachCell(warming.spans, tiles.cells(), [&](Point place) {
        LayerCell cell = at(place);
        const MaterialId material = cell.ink.value_or(MaterialId::Empty);
        if (material == MaterialId::Empty)
            return;
        const Celsius before = cell.temperature.value_or(world.startingTemperature(material));
        cell.temperature = std::clamp(before + warming.degrees, coldest, hottest);
        draft.set(place, cell);
    });
    return draft.finish();
}

std::shared_ptr<const CellLayer> CellLayer::without(MaterialId removed) const
{
    return generate(tiles.cells(), [&](Point place) {
        LayerCell cell = at(place);
        if (cell.ink == removed)
            return LayerCell{};
        if (cell.ink)
            cell.ink = idWithout(*cell.ink, removed);
        return cell;
    });
}

std::shared_ptr<const CellLayer> CellLayer::coveredBy(const CellLayer &upper) const
{
    const auto result = std::make_shared<CellLayer>(*this);
    for (int y = 0; y < tiles.rows(); ++y) {
        result->tiles.updateRow(y, [&](Point place, const auto &lower) {
            const auto &cover = upper.tiles.at(place);
            if (!cover || !lower)
                return cover ? cover : lower;
            LayerTile tile = *lower;
            for (int index = 0; index < tileArea; ++index) {
                if (cover->covers(index))
                    tile.set(index, cover->at(index));
            }
            return LayerTile::share(std::move(tile));
        });
    }
    return result;
}

} // namespace silt::cells
