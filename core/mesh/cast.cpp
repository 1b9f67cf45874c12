#include "core/mesh/cast.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace silt {
namespace {

using Corners = std::array<glm::dvec3, 3>;

/// Far enough outside any grid, and near enough for exact products of fixed-point coordinates.
constexpr double farthest = 1 << 20;

int columnOf(double coordinate)
{
    const double near = std::clamp(coordinate, -farthest, farthest);
    const int truncated = static_cast<int>(near);
    return truncated - (near < truncated ? 1 : 0);
}

std::int32_t heightOf(double y)
{
    return static_cast<std::int32_t>(std::clamp<double>(y + 0.5, 0, Cast::highest));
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

/// In fixed point and with a rule for ties, so that a ray along an edge meets just one side of it.
void addCentreHits(const Corners &corners, const Box &columns, const Box &area,
                   std::vector<Hit> &hits)
{
    constexpr std::int64_t unit = 1024;
    std::array<std::int64_t, 3> x{};
    std::array<std::int64_t, 3> z{};
    for (int corner = 0; corner < 3; ++corner) {
        x[corner] =
            static_cast<std::int64_t>(std::clamp(corners[corner].x, -farthest, farthest) * unit);
        z[corner] =
            static_cast<std::int64_t>(std::clamp(corners[corner].z, -farthest, farthest) * unit);
    }
    const std::int64_t shadow = (x[1] - x[0]) * (z[2] - z[0]) - (z[1] - z[0]) * (x[2] - x[0]);
    if (shadow == 0)
        return;
    const std::int16_t sign = shadow > 0 ? 1 : -1;
    columns.forEach([&](Point column) {
        double height = 0;
        for (int corner = 0; corner < 3; ++corner) {
            const int from = (corner + 1) % 3;
            const int to = (corner + 2) % 3;
            const std::int64_t dx = (x[to] - x[from]) * sign;
            const std::int64_t dz = (z[to] - z[from]) * sign;
            const std::int64_t weight = dx * (column.y * unit + unit / 2 - z[from])
                                        - dz * (column.x * unit + unit / 2 - x[from]);
            if (weight < 0 || (weight == 0 && (dz > 0 || (dz == 0 && dx < 0))))
                return;
            height += static_cast<double>(weight) * corners[corner].y;
        }
        hits.push_back({static_cast<std::uint32_t>(area.indexOf(column)),
                        heightOf(height / static_cast<double>(shadow * sign)), sign});
    });
}

/// What is left of a triangle between planes along the axes.
struct Polygon
{
    std::array<glm::dvec3, 12> points{};
    int count = 0;

    /// Moves what lies below `limit` on an axis into `part`.
    void split(int axis, double limit, Polygon &part)
    {
        const Polygon whole = *this;
        count = part.count = 0;
        for (int index = 0; index < whole.count; ++index) {
            const glm::dvec3 &from = whole.points[index];
            const glm::dvec3 &to = whole.points[index + 1 < whole.count ? index + 1 : 0];
            (from[axis] < limit ? part : *this).add(from);
            if ((from[axis] < limit) != (to[axis] < limit)) {
                glm::dvec3 crossing =
                    from + (to - from) * ((limit - from[axis]) / (to[axis] - from[axis]));
                crossing[axis] = limit;
                add(crossing);
                part.add(crossing);
            }
        }
    }

    void add(const glm::dvec3 &point)
    {
        if (count < std::ssize(points))
            points[count++] = point;
    }

    std::pair<double, double> range(int axis) const
    {
        std::pair result{points[0][axis], points[0][axis]};
        for (int index = 1; index < count; ++index)
            result = {std::min(result.first, points[index][axis]),
                      std::max(result.second, points[index][axis])};
        return result;
    }
};

/// The heights at which the surface passes through each column. Those that overlap are joined as
/// they come, or a fine mesh would leave hundreds a column to be sorted.
class Skin
{
public:
    explicit Skin(const Box &area)
        : m_area(area)
        , m_latest(area.size.area(), none)
    {
    }

    void add(const Corners &corners, const Box &columns)
    {
        Polygon rest{{corners[0], corners[1], corners[2]}, 3};
        Polygon row;
        Polygon piece;
        rest.split(2, columns.corner.y, row);
        for (int z = columns.corner.y; z < columns.end().y; ++z) {
            rest.split(2, z + 1, row);
            if (row.count == 0)
                continue;
            const auto [left, right] = row.range(0);
            const int first = std::max(columnOf(left), columns.corner.x);
            const int end = std::min(columnOf(right) + 1, columns.end().x);
            row.split(0, first, piece);
            for (int x = first; x < end; ++x) {
                row.split(0, x + 1, piece);
                if (piece.count > 0)
                    add({x, z}, piece.range(1));
            }
        }
    }

    void add(Point column, std::pair<double, double> heights)
    {
        const Interval added{heightOf(heights.first), heightOf(heights.second + 1)};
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
        for (const auto &[heights, column, earlier] : m_pieces)
            hits.insert(hits.end(), {{column, heights.bottom, 0, 1}, {column, heights.top, 0, -1}});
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
                        const Box &area, Cast::Fill fill)
{
    const bool hasSkin = fill == Cast::Fill::Touched;
    std::vector<Hit> hits;
    Skin skin(hasSkin ? area : Box());
    for (const auto &[a, b, c] : triangles) {
        const Corners corners{points[a], points[b], points[c]};
        const glm::dvec3 low = glm::min(glm::min(corners[0], corners[1]), corners[2]);
        const glm::dvec3 high = glm::max(glm::max(corners[0], corners[1]), corners[2]);
        const Box touched = columnsUnder(low, high);
        const Box columns = touched & area;
        if (columns.isEmpty())
            continue;
        addCentreHits(corners, columns, area, hits);
        if (hasSkin && touched.size.area() == 1)
            skin.add(columns.corner, {low.y, high.y});
        else if (hasSkin)
            skin.add(corners, columns);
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

Cast::Cast(std::span<const glm::dvec3> points, std::span<const Triangle> triangles,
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
