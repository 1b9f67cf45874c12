#include "core/mesh/column_cast.h"

#include "core/mesh/slicer.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace silt {
namespace {

using namespace slicing;

std::int32_t heightOf(double y)
{
    return static_cast<std::int32_t>(std::clamp<double>(y + 0.5, 0, ColumnCast::highest));
}

Box columnsUnder(glm::dvec3 low, glm::dvec3 high)
{
    return Box::between({columnOf(low.x), columnOf(low.z)},
                        {columnOf(high.x) + 1, columnOf(high.z) + 1});
}

/// Where a ray enters or leaves something.
struct Hit
{
    std::uint32_t column = 0;
    std::int32_t height = 0;
    std::int16_t winding = 0;
    std::int16_t skin = 0;
};

/// A triangle prepared for ray tests. It uses fixed point and a rule for ties, so that a ray
/// through an edge hits just one of the triangles there.
class Facet
{
public:
    explicit Facet(const Corners &corners)
        : m_corners(corners)
    {
        for (int corner = 0; corner < 3; ++corner) {
            m_x[corner] = static_cast<std::int64_t>(
                std::clamp(corners[corner].x, -farthest, farthest) * unit);
            m_z[corner] = static_cast<std::int64_t>(
                std::clamp(corners[corner].z, -farthest, farthest) * unit);
        }
        m_shadow = (m_x[1] - m_x[0]) * (m_z[2] - m_z[0]) - (m_z[1] - m_z[0]) * (m_x[2] - m_x[0]);
    }

    void addHit(Point column, const Box &area, std::vector<Hit> &hits) const
    {
        const std::int16_t sign = m_shadow > 0 ? 1 : -1;
        std::array<std::int64_t, 3> weights{};
        bool isInside = m_shadow != 0;
        for (int corner = 0; corner < 3; ++corner) {
            const int from = (corner + 1) % 3;
            const int to = (corner + 2) % 3;
            const std::int64_t dx = (m_x[to] - m_x[from]) * sign;
            const std::int64_t dz = (m_z[to] - m_z[from]) * sign;
            weights[corner] = dx * (column.y * unit + unit / 2 - m_z[from])
                              - dz * (column.x * unit + unit / 2 - m_x[from]);
            isInside &= weights[corner] >= (dz > 0 || (dz == 0 && dx < 0) ? 1 : 0);
        }
        if (!isInside)
            return;
        double height = 0;
        for (int corner = 0; corner < 3; ++corner)
            height += static_cast<double>(weights[corner]) * m_corners[corner].y;
        hits.push_back({static_cast<std::uint32_t>(area.indexOf(column)),
                        heightOf(height / static_cast<double>(m_shadow * sign)), sign});
    }

private:
    static constexpr std::int64_t unit = 1024;

    const Corners &m_corners;
    std::array<std::int64_t, 3> m_x{};
    std::array<std::int64_t, 3> m_z{};
    std::int64_t m_shadow = 0;
};

/// The heights at which the surface passes through each column. Overlapping intervals are joined as
/// they are added, or a fine mesh would leave hundreds per column to be sorted.
class Skin
{
public:
    explicit Skin(const Box &area)
        : m_area(area)
        , m_latest(area.size.area(), none)
    {
    }

    void add(Point column, Range heights)
    {
        const Interval added{heightOf(heights.low), heightOf(heights.high + 1)};
        const auto index = static_cast<std::uint32_t>(m_area.indexOf(column));
        for (std::uint32_t at = m_latest[index]; at != none; at = m_pieces[at].earlier) {
            if (Interval &known = m_pieces[at].heights;
                added.bottom <= known.top && known.bottom <= added.top) {
                known = {std::min(known.bottom, added.bottom), std::max(known.top, added.top)};
                return;
            }
        }
        m_pieces.push_back({added, index, m_latest[index]});
        m_latest[index] = static_cast<std::uint32_t>(m_pieces.size() - 1);
    }

    void addHitsTo(std::vector<Hit> &hits) const
    {
        hits.reserve(hits.size() + 2 * m_pieces.size());
        for (const auto &[heights, column, earlier] : m_pieces) {
            hits.push_back({column, heights.bottom, 0, 1});
            hits.push_back({column, heights.top, 0, -1});
        }
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Piece
    {
        Interval heights;
        std::uint32_t column = 0;
        std::uint32_t earlier = none;
    };

    Box m_area;
    std::vector<std::uint32_t> m_latest;
    std::vector<Piece> m_pieces;
};

std::vector<Hit> hitsOf(std::span<const glm::dvec3> points, std::span<const Triangle> triangles,
                        const Box &area, ColumnCast::Fill fill)
{
    const bool hasSkin = fill == ColumnCast::Fill::Touched;
    std::vector<Hit> hits;
    Slicer slicer;
    Skin skin(hasSkin ? area : Box());
    for (const auto &[a, b, c] : triangles) {
        const Corners corners{points[a], points[b], points[c]};
        const glm::dvec3 low = glm::min(glm::min(corners[0], corners[1]), corners[2]);
        const glm::dvec3 high = glm::max(glm::max(corners[0], corners[1]), corners[2]);
        const Box touched = columnsUnder(low, high);
        const Box columns = touched & area;
        if (columns.isEmpty())
            continue;
        const Facet facet(corners);
        const auto touch = [&](Point column, Range heights) {
            facet.addHit(column, area, hits);
            if (hasSkin)
                skin.add(column, heights);
        };
        if (touched.size.area() == 1)
            touch(columns.corner, {low.y, high.y});
        else
            slicer.slice(corners, columns, touch);
    }
    skin.addHitsTo(hits);
    return hits;
}

/// `hits` are those of one column, the lowest first.
void addIntervals(std::span<const Hit> hits, std::vector<Interval> &intervals)
{
    int winding = 0;
    int skin = 0;
    bool isInside = false;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        const Hit &hit = hits[index];
        winding += hit.winding;
        skin += hit.skin;
        const bool isLast = index + 1 == hits.size();
        if (!isLast && hits[index + 1].height == hit.height)
            continue;
        if (isInside)
            intervals.back().top = hit.height;
        if (!std::exchange(isInside, !isLast && (winding != 0 || skin > 0)) && isInside)
            intervals.push_back({hit.height, hit.height});
    }
}

} // namespace

ColumnCast::ColumnCast(std::span<const glm::dvec3> points, std::span<const Triangle> triangles,
                       const Box &within, Fill fill)
{
    glm::dvec3 low(farthest);
    glm::dvec3 high(-farthest);
    for (const glm::dvec3 &point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    m_area = columnsUnder(low, high) & within;
    if (m_area.isEmpty())
        return;

    const std::vector<Hit> hits = hitsOf(points, triangles, m_area, fill);
    std::vector<std::uint32_t> ends(m_area.size.area() + 1);
    for (const Hit &hit : hits)
        ++ends[hit.column + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Hit> sorted(hits.size());
    for (const Hit &hit : hits)
        sorted[ends[hit.column]++] = hit;

    m_starts.reserve(ends.size());
    m_intervals.reserve(hits.size() / 2);
    for (std::uint32_t first = 0; const std::uint32_t end : ends) {
        m_starts.push_back(static_cast<std::uint32_t>(m_intervals.size()));
        const std::span own = std::span(sorted).subspan(first, end - first);
        std::ranges::sort(own, {}, &Hit::height);
        if (fill != Fill::Beneath)
            addIntervals(own, m_intervals);
        else if (!own.empty() && own.back().height > 0)
            m_intervals.push_back({0, own.back().height});
        first = end;
    }
}

} // namespace silt
