#include "core/terrain/formats/picture/surface.h"

#include "core/mesh/subdivision.h"
#include "core/terrain/formats/picture/cliffs.h"
#include "core/terrain/formats/picture/outline.h"

#include <utility>

namespace silt::terrain {
namespace {

/// The corners of a square between four samples, anticlockwise from above. Side N leads from corner
/// N to the next.
constexpr std::array<Point, 4> corners{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};

/// Every end is a vertex, and is paired toward each of its four neighbours. Around a square the
/// pairs close into loops, and each loop is a piece of the surface.
class Contour
{
public:
    Contour(const Chunk &chunk, const Shadings &shadings)
        : m_chunk(chunk)
        , m_shadings(shadings)
    {
        const Box &samples = chunk.samples();
        samples.forEach([&](Point sample) {
            m_starts.push_back(static_cast<std::uint32_t>(m_ends.size()));
            addEnds(chunk.at(sample), m_ends);
            for (const End &end : std::span(m_ends).subspan(m_starts.back()))
                m_model.vertices.push_back({.position = chunk.positionOf(sample, end.height),
                                            .shading = shadings[end.material]});
        });
        m_starts.push_back(static_cast<std::uint32_t>(m_ends.size()));
        m_links.resize(m_ends.size());
        m_lastSquare.resize(m_ends.size());
        samples.forEach([&](Point sample) {
            for (const int way : {0, 1}) {
                if (samples.contains(sample + stepOf(way)))
                    link(sample, way);
            }
        });
    }

    void addSquare(Point first)
    {
        ++m_square;
        for (int corner = 0; corner < 4; ++corner) {
            for (const End &end : endsAt(first + corners[corner])) {
                // The plinth's underside is skipped, as it is never seen.
                if (m_lastSquare[indexOf(end)] != m_square && end.height >= 0)
                    addLoop(indexOf(end), corner);
            }
        }
    }

    Model &model() { return m_model; }

private:
    struct Link
    {
        std::uint32_t partner = 0;
        bool crosses = false; ///< whether the partner is in the other column
        /// The range of vertices between the two ends, numbered from the lower end.
        std::uint32_t first = 0;
        std::int32_t count = 0;
        bool isUpward = true;
    };

    /// Returns the step along side `way` of a square.
    static Point stepOf(int way) { return corners[(way + 1) % 4] - corners[way]; }

    std::uint32_t indexOf(const End &end) const
    {
        return static_cast<std::uint32_t>(&end - m_ends.data());
    }

    std::span<const End> endsAt(Point sample) const
    {
        const std::size_t index = m_chunk.samples().indexOf(sample);
        return std::span(m_ends).subspan(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }

    void link(Point sample, int way)
    {
        const std::array samples{sample, sample + stepOf(way)};
        forEachPair({endsAt(samples[0]), endsAt(samples[1])}, [&](EndOf lower, EndOf upper) {
            const auto first = static_cast<std::uint32_t>(m_model.vertices.size());
            addWall(samples, lower, upper);
            const auto count = static_cast<std::int32_t>(m_model.vertices.size() - first);
            const bool crosses = lower.side != upper.side;
            m_links[indexOf(*lower.end)][way + 2 * lower.side] = {indexOf(*upper.end), crosses,
                                                                  first, count, true};
            m_links[indexOf(*upper.end)][way + 2 * upper.side] = {indexOf(*lower.end), crosses,
                                                                  first, count, false};
        });
    }

    /// Adds the vertices between a pair of ends: none on a slope, and enough on a wall to show its
    /// strata.
    void addWall(const std::array<Point, 2> &samples, EndOf lower, EndOf upper)
    {
        const Height spacing = m_chunk.lattice().stride * columnWidth;
        const Interval whole{lower.end->height, upper.end->height};
        const Interval wall = wallBetween(whole.bottom, whole.top, spacing);
        const bool crosses = lower.side != upper.side;
        if (crosses && wall.length() == 0)
            return;
        const Column solid = m_chunk.at(samples[lower.end->isTop ? 1 - lower.side : lower.side]);
        const auto add = [&](Height height) {
            const float share =
                crosses ? widthsOf(height - whole.bottom) / widthsOf(whole.length()) : 0.5F;
            const HeightSpan *span = spanAt(solid, height);
            m_model.vertices.push_back(
                {.position = glm::mix(m_chunk.positionOf(samples[lower.side], height),
                                      m_chunk.positionOf(samples[1 - lower.side], height), share),
                 .shading = m_shadings[span ? span->material : lower.end->material]});
        };
        add(wall.bottom);
        const Height seam = spacing / 4;
        Height reached = wall.bottom;
        for (const HeightSpan &span : solid) {
            if (span.top - seam > reached && span.top + seam < wall.top) {
                add(span.top - seam);
                add(reached = span.top + seam);
            }
        }
        if (wall.length() > 0)
            add(wall.top);
    }

    /// Follows one loop round a square, and fills it. A top leads on to the next corner, and a
    /// bottom back to the previous one.
    void addLoop(std::uint32_t end, int corner)
    {
        m_loop.clear();
        while (std::exchange(m_lastSquare[end], m_square) != m_square) {
            m_loop.push_back(end);
            const bool isTop = m_ends[end].isTop;
            const Link &next = m_links[end][isTop ? corner : (corner + 1) % 4];
            for (int step = 0; step < next.count; ++step)
                m_loop.push_back(next.first + (next.isUpward ? step : next.count - 1 - step));
            if (next.crosses)
                corner = (corner + (isTop ? 1 : 3)) % 4;
            end = next.partner;
        }
        fillLoop();
    }

    /// Triangulates the loop up both sides from its lowest vertex, so that a wall becomes a strip.
    void fillLoop()
    {
        const auto heightOf = [this](std::uint32_t vertex) {
            return m_model.vertices[vertex].position.y;
        };
        std::ranges::rotate(m_loop, std::ranges::min_element(m_loop, {}, heightOf));
        std::size_t left = 1;
        std::size_t right = m_loop.size() - 1;
        m_model.triangles.push_back({m_loop[0], m_loop[left], m_loop[right]});
        while (left + 1 < right) {
            if (heightOf(m_loop[left + 1]) <= heightOf(m_loop[right - 1])) {
                m_model.triangles.push_back({m_loop[left], m_loop[left + 1], m_loop[right]});
                ++left;
            } else {
                m_model.triangles.push_back({m_loop[left], m_loop[right - 1], m_loop[right]});
                --right;
            }
        }
    }

    const Chunk &m_chunk;
    const Shadings &m_shadings;
    Model m_model;
    std::vector<std::uint32_t> m_starts;
    std::vector<End> m_ends;
    std::vector<std::array<Link, 4>> m_links;
    std::vector<int> m_lastSquare;
    int m_square = 0;
    std::vector<std::uint32_t> m_loop;
};

bool isLevel(const Chunk &chunk)
{
    const Column first = chunk.at(chunk.samples().corner);
    bool isAllAlike = !first.empty() && first.front().material == plinth;
    chunk.samples().forEach([&](Point sample) {
        if (!isAllAlike)
            return;
        const Column column = chunk.at(sample);
        const auto hasGap = [](const HeightSpan &lower, const HeightSpan &upper) {
            return lower.top < upper.bottom;
        };
        isAllAlike = column.back().top == first.back().top
                     && column.back().material == first.back().material
                     && std::ranges::adjacent_find(column, hasGap) == column.end();
    });
    return isAllAlike;
}

/// Models level ground as one quad. It reaches a little under its neighbours, whose many edges
/// would otherwise leave pinholes.
Model levelSurfaceOf(const Chunk &chunk, const Box &squares, const Shadings &shadings)
{
    const HeightSpan &span = chunk.at(squares.corner).back();
    const auto cornerAt = [&](Point corner) {
        const Point sample =
            squares.corner + Point{corner.x * squares.size.width, corner.y * squares.size.height};
        return chunk.positionOf(sample, span.top)
               + glm::vec3(corner.x - 0.5, 0, corner.y - 0.5) / 32.F;
    };
    Model model;
    model.addQuad(
        {cornerAt(corners[0]), cornerAt(corners[1]), cornerAt(corners[2]), cornerAt(corners[3])},
        {0, 1, 0}, shadings[span.material]);
    return model;
}

} // namespace

Model surfaceOf(const Chunk &chunk, const Shadings &shadings, int subdivision)
{
    const Box all = Box::between(chunk.samples().corner, chunk.samples().end() - Point{1, 1});
    const Box own = all & chunk.own();
    if (own.isEmpty())
        return {};
    if (isLevel(chunk))
        return levelSurfaceOf(chunk, own, shadings);
    Contour contour(chunk, shadings);
    own.forEach([&](Point square) { contour.addSquare(square); });
    std::size_t ownTriangles = contour.model().triangles.size();
    all.forEach([&](Point square) {
        if (!own.contains(square))
            contour.addSquare(square);
    });
    Model model = std::move(contour.model());
    straightenCliffs(chunk, shadings, model);
    for (int level = 0; level < subdivision; ++level) {
        model = subdivided(model);
        ownTriangles *= 4;
    }
    model.smoothNormals();
    shadeCliffs(chunk, shadings, model);
    model.keepFirst(ownTriangles);
    return model;
}

Model closedSurfaceOf(const TerrainSnapshot &world, int stride)
{
    const Lattice lattice{Box{{}, world.setup.size}.shrunk(-1), stride};
    Model model = surfaceOf(Chunk(world.state.tiles, lattice, lattice.samples(), 0),
                            Shadings(*world.setup.materials), 0);
    for (Vertex &vertex : model.vertices)
        vertex.position = glm::dvec3(vertex.position) * world.setup.cell;
    return model;
}

Model topSurfaceOf(const TerrainSnapshot &world, int stride)
{
    const Lattice lattice{{{}, world.setup.size}, stride};
    const Box samples = lattice.samples();
    const Shadings shadings(*world.setup.materials);
    Model model;
    samples.forEach([&](Point sample) {
        const Point place = lattice.columnOf(sample);
        const HeightSpan *top = topMatterOf(columnAt(world.state.tiles, place));
        model.vertices.push_back(
            {.position = glm::dvec3(place.x + 0.5, top ? widthsOf(top->top) : 0, place.y + 0.5)
                         * world.setup.cell,
             .shading = shadings[top ? top->material : plinth]});
    });
    Box::between(samples.corner, samples.end() - Point{1, 1}).forEach([&](Point first) {
        std::array<std::uint32_t, 4> square{};
        std::ranges::transform(corners, square.begin(),
                               [&](Point corner) { return samples.indexOf(first + corner); });
        const auto riseAcross = [&](int corner) {
            return std::abs(model.vertices[square[corner]].position.y
                            - model.vertices[square[corner + 2]].position.y);
        };
        // The more level diagonal follows a crest or a channel, where the other would notch it.
        if (riseAcross(1) < riseAcross(0))
            std::ranges::rotate(square, square.begin() + 1);
        model.triangles.insert(model.triangles.end(), {{square[0], square[1], square[2]},
                                                       {square[0], square[2], square[3]}});
    });
    model.smoothNormals();
    return model;
}

} // namespace silt::terrain
