#include "core/terrain/engine/ground.h"
#include "core/base/assert.h"

#include <utility>

namespace silt::terrain {

ColumnTile::ColumnTile(const std::vector<Flat> &flattened)
{
    m_spans.reserve((flattened.size() - tileArea) / 3);
    auto next = flattened.begin();
    std::vector<HeightSpan> column;
    for (int index = 0; index < tileArea; ++index) {
        column.resize(*next++);
        for (HeightSpan &span : column) {
            span = {next[0], next[1], static_cast<MaterialId>(next[2])};
            next += 3;
        }
        set(index, column);
    }
}

std::vector<ColumnTile::Flat> ColumnTile::flattened() const
{
    std::vector<Flat> numbers;
    numbers.reserve(tileArea + 3 * m_usedSpans);
    for (int index = 0; index < tileArea; ++index) {
        numbers.push_back(static_cast<Flat>(at(index).size()));
        for (const auto &[bottom, top, material] : at(index))
            numbers.insert(numbers.end(), {bottom, top, static_cast<Flat>(material)});
    }
    return numbers;
}

void ColumnTile::set(int index, Column column)
{
    Slot &slot = m_slots[index];
    if (column.size() > slot.count) {
        if (m_spans.size() > 2 * m_usedSpans + tileArea / 4)
            compact();
        slot.first = static_cast<std::uint32_t>(m_spans.size());
        m_spans.resize(m_spans.size() + column.size());
    }
    m_usedSpans += column.size() - slot.count;
    slot.count = static_cast<std::uint32_t>(column.size());
    slot.hasGap = 0;
    Height floor = 0;
    for (std::size_t at = slot.first; const HeightSpan &span : column) {
        SILT_ASSERT(floor <= span.bottom && span.bottom < span.top);
        slot.hasGap |= std::exchange(floor, span.top) != span.bottom ? 1 : 0;
        m_spans[at++] = span;
    }
}

void ColumnTile::compact()
{
    if (m_spans.capacity() == m_usedSpans)
        return;
    std::vector<HeightSpan> spans;
    spans.reserve(m_usedSpans);
    for (int index = 0; index < tileArea; ++index) {
        const Column column = at(index);
        m_slots[index].first = static_cast<std::uint32_t>(spans.size());
        for (const HeightSpan &span : column)
            spans.push_back(span);
    }
    m_spans = std::move(spans);
}

Ground::Ground(ColumnTiles tiles)
    : m_published(std::move(tiles))
    , m_tilesAcross(m_published.columns())
    , m_owned(m_tilesAcross * m_published.rows())
    , m_isRowChanged(m_published.rows())
{
    static const ColumnTile nothing;
    m_current.assign(m_owned.size(), &nothing);
    m_published.forEachTile([this](Point place, const ColumnTile &tile) {
        m_current[slotOf(originOf(place))] = &tile;
    });
}

ColumnTile &Ground::copyTileAt(Point place)
{
    const std::size_t slot = slotOf(place);
    m_owned[slot] = std::make_shared<ColumnTile>(*m_current[slot]);
    m_current[slot] = m_owned[slot].get();
    m_isRowChanged[tileOf(place).y] = true;
    return *m_owned[slot];
}

const ColumnTiles &Ground::publish()
{
    const auto handOver = [this](Point place, const ColumnTiles::Pointer &old) {
        std::shared_ptr<ColumnTile> own = std::move(m_owned[slotOf(originOf(place))]);
        if (!own)
            return old;
        own->compact();
        return ColumnTiles::Pointer(std::move(own));
    };
    for (int row = 0; row < m_published.rows(); ++row) {
        if (m_isRowChanged[row])
            m_published.updateRow(row, handOver);
        m_isRowChanged[row] = false;
    }
    return m_published;
}

} // namespace silt::terrain
