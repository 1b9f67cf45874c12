#include "core/cells/design/cell_layer.h"

#include "core/cells/design/layer_draft.h"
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

/// Returns what one cell leaves on another. Only a translucent one lets the other show through.
LayerCell stackedOn(const LayerCell &lower, LayerCell upper)
{
    if (upper.transparency == 0 || !upper.tint
        || lower.ink.value_or(MaterialId::Empty) == MaterialId::Empty)
        return upper;
    // A texture cannot be mixed with a colour, so the stronger of the two stays.
    if (!lower.tint)
        return upper.transparency > 127 ? lower
                                        : LayerCell{upper.ink, upper.tint, upper.temperature};
    const int through = upper.transparency * (255 - lower.transparency) / 255;
    const int opacity = 255 - upper.transparency + through;
    upper.tint = blend(*upper.tint, *lower.tint, through * 255 / std::max(opacity, 1));
    upper.transparency = static_cast<std::uint8_t>(255 - opacity);
    return upper;
}

LayerRules rulesWithout(LayerRules rules, MaterialId removed)
{
    std::erase_if(rules, [&](const LayerRule &rule) {
        return rule.ground == removed || rule.near == removed || rule.material == removed;
    });
    for (LayerRule &rule : rules) {
        for (std::optional<MaterialId> *id : {&rule.ground, &rule.near, &rule.material}) {
            if (*id)
                *id = idWithout(**id, removed);
        }
    }
    return rules;
}

} // namespace

Cell liveCell(const LayerCell &cell, const WorldSetup &world, Point place, Random random)
{
    const MaterialId material = cell.ink.value_or(MaterialId::Empty);
    if (material == MaterialId::Empty || !world.materials->contains(material))
        return {};
    Cell live = world.makeCell(material, place, random);
    if (cell.temperature)
        live = live.withWarmth(world.settings.warmthOf(*cell.temperature));
    return cell.tint ? live.tinted(*cell.tint) : live;
}

LayerCell paintedCell(const Paint &paint, Point place)
{
    const bool isDyed = paint.dye && paint.ink.value_or(MaterialId::Empty) != MaterialId::Empty;
    return {paint.ink, isDyed ? std::optional(paint.dye->colourAt(place, 0)) : std::nullopt};
}

bool LayerTile::fill(int first, int count, Ink ink)
{
    const MaterialId material = ink.value_or(MaterialId::Empty);
    bool isChanged = false;
    for (int index = first; index < first + count && !isChanged; ++index)
        isChanged = at(index) != LayerCell{ink};
    std::fill_n(&m_materials[first], count, material);
    cover(first, count, ink.has_value());
    if (!m_tints.empty())
        std::fill_n(&m_tints[first], count, std::nullopt);
    if (!m_temperatures.empty())
        std::fill_n(&m_temperatures[first], count, std::nullopt);
    if (!m_transparencies.empty())
        std::fill_n(&m_transparencies[first], count, 0);
    return isChanged;
}

std::size_t LayerTile::bytes() const
{
    return bytesWith(!m_tints.empty(), !m_temperatures.empty()) + m_transparencies.size();
}

std::size_t LayerTile::bytesWith(bool hasTints, bool hasTemperatures)
{
    return sizeof(LayerTile) + (hasTints ? tileArea * sizeof(std::optional<Rgb>) : 0)
           + (hasTemperatures ? tileArea * sizeof(std::optional<std::int16_t>) : 0);
}

LayerCell LayerTile::at(int index) const
{
    if (!covers(index))
        return {};
    LayerCell cell{m_materials[index], tintAt(index), {}, transparencyAt(index)};
    if (const auto eighths = m_temperatures.empty() ? std::nullopt : m_temperatures[index])
        cell.temperature = static_cast<Celsius>(*eighths) / warmthPerDegree;
    return cell;
}

void LayerTile::set(int index, const LayerCell &cell)
{
    cover(index, 1, cell.ink.has_value());
    m_materials[index] = cell.ink.value_or(MaterialId::Empty);
    const bool isMatter = m_materials[index] != MaterialId::Empty;
    // Air shows no tint, but keeps one to tell which of a key's colours it came from.
    setSparse(m_tints, index, cell.ink ? cell.tint : std::nullopt);
    std::optional<std::int16_t> eighths;
    if (isMatter && cell.temperature)
        eighths = static_cast<std::int16_t>(std::lround(*cell.temperature * warmthPerDegree));
    setSparse(m_temperatures, index, eighths);
    const std::uint8_t transparency = isMatter && cell.tint ? cell.transparency : 0;
    if (transparency > 0 || !m_transparencies.empty()) {
        m_transparencies.resize(tileArea);
        m_transparencies[index] = transparency;
    }
}

void LayerTile::cover(int first, int count, bool hasInk)
{
    const std::uint64_t bits = bitsBetween(first % tileSide, first % tileSide + count);
    std::uint64_t &row = m_covered[first / tileSide];
    row = hasInk ? row | bits : row & ~bits;
}

std::shared_ptr<const LayerTile> LayerTile::share(LayerTile tile)
{
    return tile.m_covered != decltype(m_covered){}
               ? std::make_shared<const LayerTile>(std::move(tile))
               : nullptr;
}

LayerCell CellLayer::at(Point place) const
{
    const auto &tile = tiles.at(tileOf(place));
    return tile ? tile->at(indexInTile(place)) : LayerCell{};
}

bool CellLayer::hasCells() const
{
    bool hasAny = false;
    tiles.forEachTile([&](Point, const LayerTile &) { hasAny = true; });
    return hasAny;
}

std::size_t CellLayer::bytesBeyond(const LayerContent &other) const
{
    return tiles.bytesBeyond(of(other).tiles);
}

bool CellLayer::isPictureOfTints() const
{
    constexpr std::size_t mostByHand = 3;
    std::vector<Rgb> tints;
    tiles.forEachTile([&](Point /*place*/, const LayerTile &tile) {
        for (int index = 0; index < tileArea && !tile.isPlain() && tints.size() <= mostByHand;
             ++index) {
            if (const std::optional<Rgb> tint = tile.at(index).tint;
                tint && std::ranges::count(tints, *tint) == 0)
                tints.push_back(*tint);
        }
    });
    return tints.size() > mostByHand;
}

std::shared_ptr<const CellLayer> CellLayer::painted(const Paint &paint) const
{
    LayerDraft draft(*this);
    if (paint.density >= 1 && !paint.dye) {
        for (const Span &span : paint.spans)
            draft.fill(span.clippedTo(tiles.cells()), paint.ink);
    } else {
        paint.forEachCell(tiles.cells(), Random(Seed{}),
                          [&](Point place) { draft.set(place, paintedCell(paint, place)); });
    }
    return draft.finish();
}

std::shared_ptr<const CellLayer> CellLayer::tinted(const Tinting &tinting) const
{
    LayerDraft draft(*this);
    forEachCell(tinting.spans, tiles.cells(), [&](Point place) {
        LayerCell cell = at(place);
        cell.tint = tinting.dye ? std::optional(tinting.dye->colourAt(place, 0)) : std::nullopt;
        if (cell.ink.value_or(MaterialId::Empty) != MaterialId::Empty)
            draft.set(place, cell);
    });
    return draft.finish();
}

std::shared_ptr<const CellLayer> CellLayer::pasted(const CellLayer &cells, Point corner) const
{
    LayerDraft draft(*this);
    cells.forEachPainted([&](Point place, const LayerCell &cell) {
        if (tiles.cells().contains(corner + place))
            draft.set(corner + place, stackedOn(at(corner + place), cell));
    });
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
        cell.temperature = std::clamp(before + warming.degrees, minTemperature, maxTemperature);
        draft.set(place, cell);
    });
    return draft.finish();
}

std::shared_ptr<const CellLayer> CellLayer::withRules(std::optional<LayerRules> others) const
{
    const auto layer = std::make_shared<CellLayer>(*this);
    layer->rules = std::move(others);
    return layer;
}

std::shared_ptr<const CellLayer> CellLayer::without(MaterialId removed) const
{
    const auto cells = generate(tiles.cells(), [&](Point place) {
        LayerCell cell = at(place);
        if (cell.ink == removed)
            return LayerCell{};
        if (cell.ink)
            cell.ink = idWithout(*cell.ink, removed);
        return cell;
    });
    return rules ? cells->withRules(rulesWithout(*rules, removed)) : cells;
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
                    tile.set(index, stackedOn(tile.at(index), cover->at(index)));
            }
            return LayerTile::share(std::move(tile));
        });
    }
    return result;
}

} // namespace silt::cells
