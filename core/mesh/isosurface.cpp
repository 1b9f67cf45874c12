#include "core/mesh/isosurface.h"

#include "core/mesh/cube_cases.h"

#include <algorithm>
#include <bit>
#include <memory>

namespace silt {
namespace {

constexpr int cells = FieldBlock::cells;
constexpr std::array<int, 3> strides{1, FieldBlock::side, FieldBlock::side *FieldBlock::side};

/// A vertex on the side of a block, which the next block has too.
struct Seam
{
    std::array<int, 4> edge{}; ///< its lower end, and its axis
    std::uint32_t vertex = 0;

    auto operator<=>(const Seam &) const = default;
};

struct Piece
{
    Model model;
    std::vector<Seam> seams;
};

class Marcher
{
public:
    Marcher(const FieldBlock &block, glm::ivec3 origin, float level)
        : m_samples(block.samples)
        , m_origin(origin)
        , m_level(level)
    {
    }

    Piece march()
    {
        // A bit for each point of a row that is inside, so that most rows are passed over at once.
        std::array<std::array<std::uint32_t, cells + 1>, cells + 1> rows{};
        for (int z = 0; z <= cells; ++z) {
            for (int y = 0; y <= cells; ++y) {
                for (int x = 0; x <= cells; ++x)
                    rows[z][y] |=
                        (m_samples[FieldBlock::indexOf({x, y, z})].value > m_level ? 1U : 0U) << x;
            }
        }
        for (int z = 0; z < cells; ++z) {
            for (int y = 0; y < cells; ++y)
                marchRow({rows[z][y], rows[z][y + 1], rows[z + 1][y], rows[z + 1][y + 1]}, y, z);
        }
        return std::move(m_piece);
    }

private:
    void marchRow(const std::array<std::uint32_t, 4> &rows, int y, int z)
    {
        const std::uint32_t any = rows[0] | rows[1] | rows[2] | rows[3];
        const std::uint32_t all = rows[0] & rows[1] & rows[2] & rows[3];
        std::uint32_t crossed = (any | any >> 1) & ~(all & all >> 1) & ((1U << cells) - 1);
        for (; crossed != 0; crossed &= crossed - 1) {
            const int x = std::countr_zero(crossed);
            const std::vector<CubeEdge> &edges =
                m_cases[(rows[0] >> x & 3) | (rows[1] >> x & 3) << 2 | (rows[2] >> x & 3) << 4
                        | (rows[3] >> x & 3) << 6];
            const auto vertexAt = [&](std::size_t index) {
                const auto [corner, axis] = edges[index];
                return vertexOn({x + (corner & 1), y + (corner >> 1 & 1), z + (corner >> 2)}, axis);
            };
            for (std::size_t first = 0; first < edges.size(); first += 3)
                m_piece.model.triangles.push_back(
                    {vertexAt(first), vertexAt(first + 1), vertexAt(first + 2)});
        }
    }

    glm::vec3 downhillAt(int index) const
    {
        const auto drop = [&](int stride) {
            return m_samples[index - stride].value - m_samples[index + stride].value;
        };
        return {drop(strides[0]), drop(strides[1]), drop(strides[2])};
    }

    std::uint32_t vertexOn(glm::ivec3 point, int axis)
    {
        const int from = FieldBlock::indexOf(point);
        const int to = from + strides[axis];
        m_numbers.resize(3 * m_samples.size());
        std::uint16_t &number = m_numbers[3 * from + axis];
        if (number > 0)
            return number - 1;
        const FieldSample &a = m_samples[from];
        const FieldSample &b = m_samples[to];
        // Never quite at a point, where the vertices of several edges would meet.
        const float share = std::clamp((m_level - a.value) / (b.value - a.value), 0.004F, 0.996F);
        const glm::ivec3 place = m_origin + point;
        Vertex vertex{place, glm::mix(downhillAt(from), downhillAt(to), share)};
        vertex.position[axis] += share;
        if (vertex.normal == glm::vec3())
            vertex.normal[axis] = a.value - b.value;
        vertex.normal = glm::normalize(vertex.normal);
        const auto mean = [&](float one, float other) {
            return static_cast<std::uint8_t>(
                std::min((one + other) / (a.value + b.value) + 0.01F, 255.F));
        };
        const Rgb colour{mean(a.colour.r, b.colour.r), mean(a.colour.g, b.colour.g),
                         mean(a.colour.b, b.colour.b)};
        vertex.finish = {colour, mean(a.gloss, b.gloss), colour, mean(a.sparkle, b.sparkle)};

        m_piece.model.vertices.push_back(vertex);
        number = static_cast<std::uint16_t>(m_piece.model.vertices.size());
        if (point[(axis + 1) % 3] % cells == 0 || point[(axis + 2) % 3] % cells == 0)
            m_piece.seams.push_back({{place.x, place.y, place.z, axis}, number - 1U});
        return number - 1;
    }

    const std::array<std::vector<CubeEdge>, 256> &m_cases = cubeCases();
    std::span<const FieldSample> m_samples;
    glm::ivec3 m_origin;
    float m_level;
    /// For each edge, one more than the index of its vertex.
    std::vector<std::uint16_t> m_numbers;
    Piece m_piece;
};

Model joined(const std::vector<Piece> &pieces)
{
    std::vector<Seam> seams;
    std::uint32_t vertexCount = 0;
    std::size_t triangleCount = 0;
    for (const Piece &piece : pieces) {
        for (const Seam &seam : piece.seams)
            seams.push_back({seam.edge, vertexCount + seam.vertex});
        vertexCount += static_cast<std::uint32_t>(piece.model.vertices.size());
        triangleCount += piece.model.triangles.size();
    }
    std::ranges::sort(seams);
    // First the earlier twin of each vertex, if it has one, and then its place in the whole.
    constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::uint32_t> numbers(vertexCount, none);
    for (std::size_t index = 1; index < seams.size(); ++index) {
        if (seams[index].edge == seams[index - 1].edge)
            numbers[seams[index].vertex] = seams[index - 1].vertex;
    }
    Model whole;
    whole.vertices.reserve(vertexCount);
    whole.triangles.reserve(triangleCount);
    for (std::size_t next = 0; const Piece &piece : pieces) {
        const std::span own = std::span(numbers).subspan(next);
        for (const Vertex &vertex : piece.model.vertices) {
            std::uint32_t &number = numbers[next++];
            if (number == none)
                whole.vertices.push_back(vertex);
            number = number == none ? static_cast<std::uint32_t>(whole.vertices.size() - 1)
                                    : numbers[number];
        }
        for (const auto &[a, b, c] : piece.model.triangles)
            whole.triangles.push_back({own[a], own[b], own[c]});
    }
    return whole;
}

} // namespace

void FieldBlock::addBall(glm::ivec3 origin, glm::vec3 place, float range, const FieldSample &middle)
{
    using Numbers = std::array<float, sizeof(FieldSample) / sizeof(float)>;
    const auto added = std::bit_cast<Numbers>(middle);
    const glm::ivec3 first = glm::max(glm::ivec3(glm::ceil(place - range)), origin - 1);
    const glm::ivec3 last = glm::min(glm::ivec3(glm::floor(place + range)), origin + cells + 1);
    const float perSquare = 1 / (range * range);
    const auto shareOf = [&](int point, int axis) {
        const float offset = static_cast<float>(point) - place[axis];
        return offset * offset * perSquare;
    };
    for (int z = first.z; z <= last.z; ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            const float ofRow = 1 - shareOf(z, 2) - shareOf(y, 1);
            for (int x = first.x; x <= last.x && ofRow > 0; ++x) {
                const float rest = std::max(ofRow - shareOf(x, 0), 0.F);
                FieldSample &sample = samples[indexOf(glm::ivec3(x, y, z) - origin)];
                auto sums = std::bit_cast<Numbers>(sample);
                for (std::size_t index = 0; index < sums.size(); ++index)
                    sums[index] += added[index] * (rest * rest * rest);
                sample = std::bit_cast<FieldSample>(sums);
            }
        }
    }
}

Model isosurfaceOf(std::span<const glm::ivec3> blocks, float level,
                   const std::function<void(int, FieldBlock &)> &fill, const Workers &workers)
{
    std::vector<Piece> pieces(blocks.size());
    workers.forEach(static_cast<int>(blocks.size()), [&](int index) {
        thread_local const auto block = std::make_unique<FieldBlock>();
        block->samples.fill({});
        fill(index, *block);
        pieces[index] = Marcher(*block, blocks[index] * cells, level).march();
    });
    return joined(pieces);
}

} // namespace silt
