#include "core/base/region.h"

#include <climits>
#include <utility>

namespace silt {
namespace {

std::pair<int, int> startOf(const Span &span)
{
    return {span.y, span.begin};
}

std::pair<int, int> endOf(const Span &span)
{
    return {span.y, span.end};
}

template<typename Change>
Region changed(std::vector<Span> spans, const Change &change)
{
    std::ranges::transform(spans, spans.begin(), change);
    return Region(std::move(spans));
}

} // namespace

Region::Region(std::vector<Span> spans)
{
    std::erase_if(spans, [](const Span &span) { return span.isEmpty(); });
    if (!std::ranges::is_sorted(spans, {}, startOf))
        std::ranges::sort(spans, {}, startOf);
    for (const Span &span : spans) {
        if (!m_spans.empty() && startOf(span) <= endOf(m_spans.back()))
            m_spans.back().end = std::max(m_spans.back().end, span.end);
        else
            m_spans.push_back(span);
    }
}

Region::Region(const Box &box)
{
    for (int y = 0; y < box.size.height && box.size.width > 0; ++y)
        m_spans.push_back({box.corner.y + y, box.corner.x, box.corner.x + box.size.width});
}

bool Region::contains(Point cell) const
{
    const auto span = std::ranges::upper_bound(m_spans, std::pair(cell.y, cell.x), {}, endOf);
    return span != m_spans.end() && span->y == cell.y && span->begin <= cell.x;
}

std::int64_t Region::area() const
{
    std::int64_t cells = 0;
    for (const Span &span : m_spans)
        cells += span.end - span.begin;
    return cells;
}

Box Region::bounds() const
{
    if (isEmpty())
        return {};
    return Box::spanning({std::ranges::min(m_spans, {}, &Span::begin).begin, m_spans.front().y},
                         {std::ranges::max(m_spans, {}, &Span::end).end - 1, m_spans.back().y});
}

Region Region::moved(Point by) const
{
    return changed(m_spans, [=](Span span) {
        return Span{span.y + by.y, span.begin + by.x, span.end + by.x};
    });
}

Region Region::flippedAcross(int width) const
{
    return changed(m_spans,
                   [=](Span span) { return Span{span.y, width - span.end, width - span.begin}; });
}

Region Region::flippedDown(int height) const
{
    return changed(m_spans,
                   [=](Span span) { return Span{height - 1 - span.y, span.begin, span.end}; });
}

Region operator|(const Region &a, const Region &b)
{
    std::vector<Span> spans;
    std::ranges::merge(a.m_spans, b.m_spans, std::back_inserter(spans), {}, startOf, startOf);
    return Region(std::move(spans));
}

Region operator-(const Region &a, const Region &b)
{
    Region rest;
    for (Span span : a.m_spans) {
        for (auto hole = std::ranges::upper_bound(b.m_spans, startOf(span), {}, endOf);
             hole != b.m_spans.end() && startOf(*hole) < endOf(span); ++hole) {
            if (hole->begin > span.begin)
                rest.m_spans.push_back({span.y, span.begin, hole->begin});
            span.begin = hole->end;
        }
        if (!span.isEmpty())
            rest.m_spans.push_back(span);
    }
    return rest;
}

} // namespace silt
