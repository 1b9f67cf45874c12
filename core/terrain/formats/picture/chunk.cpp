#include "core/terrain/formats/picture/chunk.h"

#include "core/terrain/formats/picture/look.h"

namespace silt::terrain {

Box Lattice::samples() const
{
    const auto before = [this](int column) { return (column + stride) / stride - 1; };
    return Box::spanning(
        {before(area.corner.x), before(area.corner.y)},
        {divideRoundingUp(area.end().x - 1, stride), divideRoundingUp(area.end().y - 1, stride)});
}

Chunk::Chunk(const ColumnTiles &tiles, const Lattice &lattice, const Box &own, Height plinthDepth)
    : m_lattice(lattice)
    , m_own(own & lattice.samples())
    , m_samples(m_own.shrunk(-apron) & lattice.samples())
{
    m_samples.forEach([&](Point sample) {
        m_starts.push_back(static_cast<std::uint32_t>(m_spans.size()));
        if (plinthDepth > 0)
            m_spans.push_back({-plinthDepth, 0, plinth});
        const Point place = lattice.columnOf(sample);
        for (const HeightSpan &span :
             tiles.cells().contains(place) ? columnAt(tiles, place) : Column()) {
            if (isMatter(span.material))
                add(span);
        }
    });
    m_starts.push_back(static_cast<std::uint32_t>(m_spans.size()));
}

glm::vec3 Chunk::positionOf(Point sample, Height height) const
{
    const Point column = m_lattice.columnOf(sample);
    return {column.x + 0.5, widthsOf(height), column.y + 0.5};
}

Hash Chunk::hash() const
{
    std::vector<std::int32_t> numbers(m_starts.begin(), m_starts.end());
    numbers.reserve(numbers.size() + 3 * m_spans.size());
    for (const auto &[bottom, top, material] : m_spans) {
        for (const int number : {bottom, top, static_cast<int>(material)})
            numbers.push_back(number);
    }
    Hasher hasher;
    hasher.add(std::as_bytes(std::span(numbers)));
    return hasher.result();
}

void Chunk::add(const HeightSpan &span)
{
    constexpr Height film = columnWidth / 32;
    const bool isResting = m_spans.size() > m_starts.back() && m_spans.back().top == span.bottom;
    if (isResting && (span.thickness() < film || span.material == m_spans.back().material))
        m_spans.back().top = span.top;
    else if (span.thickness() >= film)
        m_spans.push_back(span);
}

} // namespace silt::terrain
