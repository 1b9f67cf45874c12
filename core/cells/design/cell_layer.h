#pragma once

#include "core/base/tile_map.h"
#include "core/cells/design/rules/layer_rule.h"
#include "core/cells/engine/paint.h"
#include "core/cells/engine/world_setup.h"
#include "core/io/progress.h"
#include "core/scene/setup.h"

namespace silt::cells {

struct LayerCell
{
    Ink ink;
    std::optional<Rgb> tint;            ///< overrides the material's colour
    std::optional<Celsius> temperature; ///< overrides the material's; kept to an eighth of a degree
    std::uint8_t transparency = 0;      ///< in 255ths; it shows only on a tinted cell of a backdrop

    friend bool operator==(const LayerCell &, const LayerCell &) = default;
};

/// Converts a layer's cell into a world's cell. A material that the world lacks gives an empty
/// cell.
Cell liveCell(const LayerCell &cell, const WorldSetup &world, Point place, Random random);

/// Returns the cell that paint leaves at a place on a layer.
LayerCell paintedCell(const Paint &paint, Point place);

/// Returns a mask of the bits from `first` up to, but not including, `end`.
constexpr std::uint64_t bitsBetween(int first, int end)
{
    static_assert(tileSide == 64);
    return UINT64_MAX >> (tileSide - (end - first)) << first;
}

class LayerTile
{
public:
    bool covers(int index) const
    {
        return (m_covered[index / tileSide] >> index % tileSide & 1) != 0;
    }
    /// Returns a bit for each cell of a row that has ink, with the leftmost cell in the lowest bit.
    std::uint64_t coverOfRow(int y) const { return m_covered[y]; }
    LayerCell at(int index) const;
    void set(int index, const LayerCell &cell);

    /// Fills part of a row with ink, clearing any tints and temperatures. Returns whether any cell
    /// changed.
    bool fill(int first, int count, Ink ink);

    MaterialId materialAt(int index) const { return m_materials[index]; }
    std::optional<Rgb> tintAt(int index) const
    {
        return m_tints.empty() ? std::nullopt : m_tints[index];
    }
    std::uint8_t transparencyAt(int index) const
    {
        return m_transparencies.empty() ? 0 : m_transparencies[index];
    }
    std::span<const MaterialId> materials() const { return m_materials; }
    /// Whether no cell has a colour or a temperature of its own.
    bool isPlain() const { return m_tints.empty() && m_temperatures.empty(); }
    std::size_t bytes() const;
    static std::size_t bytesWith(bool hasTints, bool hasTemperatures);

    /// Returns null if nothing is painted on the tile.
    static std::shared_ptr<const LayerTile> share(LayerTile tile);

private:
    void cover(int first, int count, bool hasInk);

    std::array<MaterialId, tileArea> m_materials{};
    std::array<std::uint64_t, tileSide> m_covered{};
    // Each of these stays empty until some cell has such a value.
    std::vector<std::optional<Rgb>> m_tints;
    std::vector<std::optional<std::int16_t>> m_temperatures; ///< in eighths of a degree
    std::vector<std::uint8_t> m_transparencies;
};

struct CellLayer final : LayerContent
{
    explicit CellLayer(Size size)
        : tiles(size)
    {
    }

    static const CellLayer &of(const LayerContent &content)
    {
        return dynamic_cast<const CellLayer &>(content);
    }

    /// Makes a layer with `cellAt(place)` in every place.
    template<typename CellAt>
    static std::shared_ptr<const CellLayer> generate(Size size, const CellAt &cellAt,
                                                     const Progress &progress = {})
    {
        const auto layer = std::make_shared<CellLayer>(size);
        for (int y = 0; y < layer->tiles.rows(); ++y) {
            progress.report(static_cast<double>(y) / layer->tiles.rows());
            layer->tiles.updateRow(y, [&](Point place, const auto &) {
                LayerTile tile;
                forEachCell(layer->tiles, place,
                            [&](Point cell, int index) { tile.set(index, cellAt(cell)); });
                return LayerTile::share(std::move(tile));
            });
        }
        return layer;
    }

    LayerCell at(Point place) const;
    bool hasCells() const;
    std::size_t bytesBeyond(const LayerContent &other) const override;
    bool isPictureOfTints() const override;
    bool hasRules() const override { return rules.has_value(); }

    /// Calls `visit(place, cell)` for every cell with ink.
    template<typename Visit>
    void forEachPainted(Visit visit) const
    {
        tiles.forEachTile([&](Point place, const LayerTile &tile) {
            forEachCell(tiles, place, [&](Point cell, int index) {
                if (tile.covers(index))
                    visit(cell, tile.at(index));
            });
        });
    }

    /// Calls `visit(place, material)` for every cell with ink, which is quicker than
    /// `forEachPainted()`.
    template<typename Visit>
    void forEachInk(const Visit &visit) const
    {
        tiles.forEachTile([&](Point place, const LayerTile &tile) {
            forEachCell(tiles, place, [&](Point cell, int index) {
                if (tile.covers(index))
                    visit(cell, tile.materialAt(index));
            });
        });
    }

    /// Returns null if the paint changes nothing. New ink always replaces the layer's own cells.
    std::shared_ptr<const CellLayer> painted(const Paint &paint) const;
    // These three also return null if nothing changes.
    std::shared_ptr<const CellLayer> tinted(const Tinting &tinting) const;
    std::shared_ptr<const CellLayer> pasted(const CellLayer &cells, Point corner) const;
    std::shared_ptr<const CellLayer> warmed(const Warming &warming, const WorldSetup &world) const;
    std::shared_ptr<const CellLayer> coveredBy(const CellLayer &upper) const;
    /// Keeps the cells as they are.
    std::shared_ptr<const CellLayer> withRules(std::optional<LayerRules> others) const;
    /// Erases a material and the rules that name it, and renumbers the others as `idWithout()`
    /// does.
    std::shared_ptr<const CellLayer> without(MaterialId removed) const;

    TileMap<LayerTile> tiles;
    std::optional<LayerRules> rules; ///< what made the cells, on a rule layer
};

} // namespace silt::cells
