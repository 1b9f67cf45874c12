#include "core/terrain/formats/picture/sides.h"

#include "core/terrain/formats/picture/outline.h"

namespace silt::terrain {
namespace {

/// The upright face between two samples. Each column has the half on its side.
class Face
{
public:
    Face(const Chunk &chunk, std::array<Point, 2> samples)
        : m_chunk(chunk)
        , m_samples(samples)
        , m_spacing(chunk.lattice().stride * columnWidth)
    {
        for (const int side : {0, 1})
            addEnds(chunk.at(samples[side]), m_ends[side]);
        m_halfway = m_ends;
        forEachPair({m_ends[0], m_ends[1]}, [this](EndOf lower, EndOf upper) {
            Interval wall = wallBetween(lower.end->height, upper.end->height, m_spacing);
            if (lower.side != upper.side)
                wall.bottom = wall.top = wall.bottom + wall.length() / 2;
            m_halfway[lower.side][lower.end - m_ends[lower.side].data()].height = wall.bottom;
            m_halfway[upper.side][upper.end - m_ends[upper.side].data()].height = wall.top;
        });
    }

    void addTo(Model &model, glm::vec3 normal, const Shadings &shadings) const
    {
        for (const int side : {0, 1}) {
            const Column column = m_chunk.at(m_samples[side]);
            std::size_t run = 0;
            Height floor = 0;
            for (std::size_t index = 0; index < column.size(); ++index) {
                const HeightSpan &span = column[index];
                if (span.bottom == m_ends[side][run].height)
                    floor = m_halfway[side][run].height;
                const Height limit = std::max(floor, m_halfway[side][run + 1].height);
                const bool isLast = span.top == m_ends[side][run + 1].height;
                const Height ceiling =
                    isLast ? limit
                           : std::clamp(seamHalfway(side, span, column[index + 1]), floor, limit);
                std::array quad{at(side, span.bottom), halfway(floor), halfway(ceiling),
                                at(side, span.top)};
                if (side == 1)
                    std::ranges::reverse(quad);
                model.addQuad(quad, normal, shadings[span.material]);
                floor = ceiling;
                run += isLast ? 2 : 0;
            }
        }
    }

private:
    glm::vec3 at(int side, Height height) const
    {
        return m_chunk.positionOf(m_samples[side], height);
    }
    glm::vec3 halfway(Height height) const { return (at(0, height) + at(1, height)) / 2.F; }

    /// A seam between two strata slopes toward the same seam in the other column.
    Height seamHalfway(int side, const HeightSpan &lower, const HeightSpan &upper) const
    {
        const Column other = m_chunk.at(m_samples[1 - side]);
        for (std::size_t index = 0; index + 1 < other.size(); ++index) {
            if (other[index].material == lower.material
                && other[index + 1].material == upper.material
                && std::abs(other[index].top - lower.top) / 3 <= m_spacing)
                return lower.top + (other[index].top - lower.top) / 2;
        }
        return lower.top;
    }

    const Chunk &m_chunk;
    std::array<Point, 2> m_samples;
    Height m_spacing;
    std::array<std::vector<End>, 2> m_ends;
    std::array<std::vector<End>, 2> m_halfway;
};

} // namespace

void addSides(const Chunk &chunk, const Shadings &shadings, Model &model)
{
    const Box all = chunk.lattice().samples();
    const Point first = chunk.own().corner;
    const Point last{std::min(chunk.own().end().x, all.end().x - 1),
                     std::min(chunk.own().end().y, all.end().y - 1)};
    // Each side runs from left to right, seen from outside.
    const std::array<Point, 5> around{
        {{first.x, last.y}, last, {last.x, first.y}, first, {first.x, last.y}}};
    constexpr std::array<Point, 4> steps{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
    for (std::size_t side = 0; side < steps.size(); ++side) {
        const Point step = steps[side];
        const Point outward{-step.y, step.x};
        if (chunk.lattice().stride == 1 && all.contains(around[side] + outward))
            continue;
        for (Point sample = around[side]; sample != around[side + 1]; sample = sample + step)
            Face(chunk, {sample, sample + step}).addTo(model, {outward.x, 0, outward.y}, shadings);
    }
}

} // namespace silt::terrain
