#include "core/cells/design/cell_layer.h"

namespace silt::cells {

LayerCell LayerTile::at(int index) const
{
    if (!covers(index))
        return {};
    return {m_materials[index], m_tints.empty() ? std::nullopt : m_tints[index]};
}

void LayerTile::set(int index, const LayerCell &cell)
{
    m_covered[index] = cell.ink.has_value();
    m_materials[index] = cell.ink.value_or(MaterialId::Empty);
    const bool isTinted = cell.tint && m_materials[index] != MaterialId::Empty;
    if (isTinted)
        m_tints.resize(tileArea);
    if (!m_tints.empty())
        m_tints[index] = isTinted ? cell.tint : std::nullopt;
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
    const LayerCell inked{.ink = paint.ink};
    std::vector<std::unique_ptr<LayerTile>> drafts(static_cast<std::size_t>(tiles.columns())
                                                   * tiles.rows());
    const auto draftOf = [&](Point tile) -> auto & {
        return drafts[tile.y * tiles.columns() + tile.x];
    };
    std::vector<bool> isRowChanged(tiles.rows());

    paint.forEachCell(tiles.cells(), Dice(Seed{}), [&](Point cell) {
        if (at(cell) == inked)
            return;
        const Point place = tileOf(cell);
        std::unique_ptr<LayerTile> &draft = draftOf(place);
        if (!draft)
            draft = std::make_unique<LayerTile>(tiles.at(place) ? *tiles.at(place) : LayerTile());
        draft->set(indexInTile(cell), inked);
        isRowChanged[place.y] = true;
    });

    std::shared_ptr<CellLayer> result;
    for (int y = 0; y < tiles.rows(); ++y) {
        if (!isRowChanged[y])
            continue;
        if (!result)
            result = std::make_shared<CellLayer>(*this);
        result->tiles.updateRow(y, [&](Point place, const auto &old) {
            return draftOf(place) ? LayerTile::share(std::move(*draftOf(place))) : old;
        });
    }
    return result;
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
