#include "core/terrain/engine/column_builder.h"

namespace silt::terrain {

void ColumnBuilder::remove(Interval heights)
{
    if (heights.length() <= 0)
        return;
    for (auto span = m_spans.begin(); span != m_spans.end(); ++span) {
        if (span->bottom < heights.bottom && span->top > heights.top) {
            const HeightSpan upper{heights.top, span->top, span->material};
            span->top = heights.bottom;
            m_spans.insert(span + 1, upper);
            return;
        }
        if (span->bottom < heights.bottom)
            span->top = std::min(span->top, heights.bottom);
        else
            span->bottom = std::max(span->bottom, heights.top);
    }
    tidy();
}

void ColumnBuilder::removeAll(MaterialId material)
{
    std::erase_if(m_spans, [=](const HeightSpan &span) { return span.material == material; });
}

void ColumnBuilder::put(const HeightSpan &span)
{
    if (span.thickness() <= 0)
        return;
    remove(span.heights());
    m_spans.insert(std::ranges::lower_bound(m_spans, span.bottom, {}, &HeightSpan::bottom), span);
    tidy();
}

void ColumnBuilder::fill(const HeightSpan &span)
{
    Height floor = 0;
    for (auto above = m_spans.begin();; floor = above++->top) {
        const bool isLast = above == m_spans.end() || above->bottom >= span.top;
        const HeightSpan part{std::max(floor, span.bottom), isLast ? span.top : above->bottom,
                              span.material};
        if (part.thickness() > 0)
            above = m_spans.insert(above, part) + 1;
        if (isLast)
            break;
    }
    tidy();
}

Volume ColumnBuilder::heap(Height level, MaterialId material, Volume amount,
                           const MaterialTable &materials)
{
    auto above = std::ranges::upper_bound(m_spans, level, {}, &HeightSpan::bottom);
    for (bool isSky = false; amount > 0 && !isSky;) {
        isSky = above == m_spans.end();
        const Height floor = above == m_spans.begin() ? 0 : std::prev(above)->top;
        const auto laid = static_cast<Height>(
            std::min<Volume>(amount, (isSky ? highest : above->bottom) - floor));
        if (laid > 0) {
            above = m_spans.insert(above, {floor, floor + laid, material}) + 1;
            bringFilmUp(above - m_spans.begin() - 1, materials);
            amount -= laid;
        }
        if (!isSky)
            ++above;
    }
    tidy();
    return amount;
}

void ColumnBuilder::thin(std::size_t index, Height amount, std::size_t riders)
{
    m_spans[index].top -= amount;
    for (HeightSpan &rider : std::span(m_spans).subspan(index + 1, riders))
        rider = {rider.bottom - amount, rider.top - amount, rider.material};
    tidy();
}

/// Merges a film (a thin span) of the same material, if one lies a little way down, into the new
/// span at `index`. Materials that arrive alternately would otherwise add a span each tick. The
/// film is left empty, for `tidy()` to remove.
void ColumnBuilder::bringFilmUp(std::size_t index, const MaterialTable &materials)
{
    // The more spans a column has, the thicker a film may be, which keeps their number small.
    const Height film = columnWidth << std::min<std::size_t>(m_spans.size() / 5, 14);
    const Height reach = 4 * film;
    for (std::size_t below = index; below-- > 0;) {
        const HeightSpan found = m_spans[below];
        if (found.top != m_spans[below + 1].bottom || m_spans[index].bottom - found.top > reach
            || !materials.isLoose(found.material))
            return;
        if (found.material == m_spans[index].material && found.thickness() < film) {
            m_spans[below].top = found.bottom;
            for (std::size_t between = below + 1; between < index; ++between) {
                m_spans[between].bottom -= found.thickness();
                m_spans[between].top -= found.thickness();
            }
            m_spans[index].bottom -= found.thickness();
            return;
        }
    }
}

void ColumnBuilder::tidy()
{
    std::size_t kept = 0;
    for (const HeightSpan span : m_spans) {
        if (span.thickness() <= 0)
            continue;
        if (kept > 0 && m_spans[kept - 1].top == span.bottom
            && m_spans[kept - 1].material == span.material)
            m_spans[kept - 1].top = span.top;
        else
            m_spans[kept++] = span;
    }
    m_spans.resize(kept);
}

} // namespace silt::terrain
