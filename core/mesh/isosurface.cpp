// Marching cubes in two passes. In the first, each block makes the vertices on the edges that start
// in it, row by row. In the second it makes its triangles, and works out the numbers of its
// neighbours' vertices from where their rows begin. So nothing has to be searched for or welded.

#include "core/mesh/isosurface.h"

#include "core/mesh/cube_cases.h"

#include <algorithm>
#include <bit>
#include <glm/gtc/type_precision.hpp>
#include <map>
#include <memory>
#include <utility>

namespace silt {
namespace {

constexpr int cells = FieldBlock::cells;
constexpr std::array<int, 3> strides{1, FieldBlock::side, FieldBlock::side *FieldBlock::side};

/// One bit for each point of a row, with the first point in the lowest bit.
using Bits = std::uint32_t;
constexpr Bits ownPoints = (1U << cells) - 1;

template<typename Visit>
void forEachBit(Bits bits, const Visit &visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

/// Which points of a block are inside the surface.
class Insides
{
public:
    Insides() = default;
    Insides(const FieldBlock &block, float level)
    {
        for (int z = 0; z <= cells; ++z) {
            for (int y = 0; y <= cells; ++y)
                m_rows[z][y] = bitsAbove(&block.values[FieldBlock::indexOf({0, y, z})], level);
        }
    }

    /// Returns a bit for each edge along an axis that starts in a row and crosses the surface.
    Bits crossings(int y, int z, int axis) const
    {
        const Bits row = m_rows[z][y];
        if (axis == 0)
            return (row ^ row >> 1) & ownPoints;
        return row
               ^ (axis == 1 ? m_rows[z][std::min(y + 1, cells)]
                            : m_rows[std::min(z + 1, cells)][y]);
    }

    /// Calls `visit(index of its first point, its case)` for each cube that the surface cuts.
    template<typename Visit>
    void forEachCut(const Visit &visit) const
    {
        for (int z = 0; z < cells; ++z) {
            for (int y = 0; y < cells; ++y) {
                const std::array rows{m_rows[z][y], m_rows[z][y + 1], m_rows[z + 1][y],
                                      m_rows[z + 1][y + 1]};
                const Bits any = rows[0] | rows[1] | rows[2] | rows[3];
                const Bits all = rows[0] & rows[1] & rows[2] & rows[3];
                forEachBit((any | any >> 1) & ~(all & all >> 1) & ownPoints, [&](int x) {
                    visit(FieldBlock::indexOf({x, y, z}),
                          (rows[0] >> x & 3) | (rows[1] >> x & 3) << 2 | (rows[2] >> x & 3) << 4
                              | (rows[3] >> x & 3) << 6);
                });
            }
        }
    }

private:
    static Bits bitsAbove(const float *values, float level)
    {
        // Using a table rather than a shift lets the compiler vectorise the loop.
        static constexpr std::array<Bits, cells> bitOf{0x1,    0x2,    0x4,    0x8,   0x10,  0x20,
                                                       0x40,   0x80,   0x100,  0x200, 0x400, 0x800,
                                                       0x1000, 0x2000, 0x4000, 0x8000};
        Bits bits = values[cells] > level ? 1U << cells : 0;
#pragma GCC unroll 1
        for (int x = 0; x < cells; ++x)
            bits |= bitOf[x] & -static_cast<Bits>(values[x] > level);
        return bits;
    }

    std::array<std::array<Bits, cells + 1>, cells + 1> m_rows{};
};

/// An edge that runs from a point of a block along an axis.
struct Edge
{
    glm::u8vec3 point{};
    std::uint8_t axis = 0;

    int slot() const { return 3 * FieldBlock::indexOf(point) + axis; }
};

Vertex vertexOn(const FieldBlock &block, glm::ivec3 origin, Edge edge, float level)
{
    const glm::ivec3 point = edge.point;
    const int axis = edge.axis;
    const int from = FieldBlock::indexOf(point);
    const int to = from + strides[axis];
    const float a = block.values[from];
    const float b = block.values[to];
    const auto downhillAt = [&](int index) {
        const auto drop = [&](int stride) {
            return block.values[index - stride] - block.values[index + stride];
        };
        return glm::vec3(drop(strides[0]), drop(strides[1]), drop(strides[2]));
    };
    const glm::vec3 along(axis == 0, axis == 1, axis == 2);
    // The vertex is kept off the edge's ends, where the vertices of several edges would coincide.
    const float share = std::clamp((level - a) / (b - a), 0.004F, 0.996F);
    const glm::vec3 downhill = glm::mix(downhillAt(from), downhillAt(to), share);

    const FieldShading &first = block.shadings[from];
    const FieldShading &second = block.shadings[to];
    const auto mean = [perValue = 1 / (a + b)](auto one, auto other) {
        return glm::min((one + other) * perValue + 0.01F, 255.F);
    };
    const glm::u8vec3 channels = mean(first.colour, second.colour);
    const glm::u8vec4 shares = mean(first.shares, second.shares);
    const Rgb colour{channels.r, channels.g, channels.b};
    return {
        glm::vec3(origin + point) + along * share,
        glm::normalize(downhill == glm::vec3() ? along * (a - b) : downhill),
        {.dark = colour, .light = colour, .patterns = {shares.x, shares.y, shares.z, shares.w}}};
}

/// A cube that the surface cuts.
struct Cut
{
    std::uint16_t firstSlot = 0;
    std::uint8_t insideCorners = 0;
};

/// The first pass's result for a block that the surface crosses. Looping over bits is hard on
/// branch prediction, so it is done once and the results are kept as lists.
struct Piece
{
    Insides insides;
    /// The number of the first vertex on each row's edges, indexed by Z, Y and axis.
    std::array<std::array<std::array<std::uint16_t, 3>, cells>, cells> rowStarts{};
    std::vector<Edge> edges;
    std::vector<Vertex> vertices; ///< one for each edge
    std::vector<Cut> cuts;
    std::size_t triangleCount = 0;
    // These are indices into the whole model.
    std::uint32_t firstVertex = 0;
    std::size_t firstTriangle = 0;
};

std::unique_ptr<Piece> pieceOf(const FieldBlock &block, glm::ivec3 origin, float level)
{
    const Insides insides(block, level);
    thread_local std::array<Cut, std::size_t{cells} * cells * cells> cuts;
    std::size_t cutCount = 0;
    insides.forEachCut([&](int index, Bits cube) {
        cuts[cutCount++] = {static_cast<std::uint16_t>(3 * index), static_cast<std::uint8_t>(cube)};
    });
    if (cutCount == 0)
        return nullptr;

    auto piece = std::make_unique<Piece>(
        Piece{.insides = insides, .cuts = {cuts.begin(), cuts.begin() + cutCount}});
    for (const auto &cases = cubeCases(); const Cut cut : piece->cuts)
        piece->triangleCount += cases[cut.insideCorners].size() / 3;

    thread_local std::array<Edge, 3 * cuts.size()> edges;
    std::uint16_t edgeCount = 0;
    for (int z = 0; z < cells; ++z) {
        for (int y = 0; y < cells; ++y) {
            for (std::uint8_t axis = 0; axis < 3; ++axis) {
                piece->rowStarts[z][y][axis] = edgeCount;
                forEachBit(insides.crossings(y, z, axis) & ownPoints,
                           [&](int x) { edges[edgeCount++] = {{x, y, z}, axis}; });
            }
        }
    }
    piece->edges.assign(edges.begin(), edges.begin() + edgeCount);
    piece->vertices.reserve(edgeCount);
    for (const Edge edge : piece->edges)
        piece->vertices.push_back(vertexOn(block, origin, edge, level));
    return piece;
}

/// A piece and the seven beyond it, in the order of a cube's corners. A missing piece is null.
using Neighbourhood = std::array<const Piece *, 8>;
/// For each point of a block and each axis, the number of the vertex on that edge.
using EdgeNumbers = std::array<std::uint32_t, 3 * FieldBlock::points>;

void numberEdges(const Neighbourhood &pieces, EdgeNumbers &numbers)
{
    for (std::uint32_t next = pieces[0]->firstVertex; const Edge edge : pieces[0]->edges)
        numbers[edge.slot()] = next++;

    // The vertices on the far sides belong to the neighbours.
    for (int z = 0; z <= cells; ++z) {
        for (int y = 0; y <= cells; ++y) {
            const int side = y / cells << 1 | z / cells << 2;
            for (int axis = 0; axis < 3; ++axis) {
                const auto number = [&](Bits edges, const Piece *owner) {
                    if (edges == 0 || !owner)
                        return;
                    std::uint32_t next =
                        owner->firstVertex + owner->rowStarts[z % cells][y % cells][axis];
                    forEachBit(edges, [&](int x) {
                        numbers[3 * FieldBlock::indexOf({x, y, z}) + axis] = next++;
                    });
                };
                const Bits edges = pieces[0]->insides.crossings(y, z, axis);
                if (side != 0)
                    number(edges & ownPoints, pieces[side]);
                number(edges & ~ownPoints, pieces[side | 1]);
            }
        }
    }
}

/// Returns the triangles of each case. Their corners are edge slots, relative to the cube's first
/// slot.
std::array<std::vector<Triangle>, 256> slotsOfCases()
{
    const auto slotOf = [](CubeEdge edge) {
        const int corner = edge.corner;
        return static_cast<std::uint32_t>(
            3 * ((corner & 1) + (corner >> 1 & 1) * strides[1] + (corner >> 2) * strides[2])
            + edge.axis);
    };
    std::array<std::vector<Triangle>, 256> table;
    for (std::size_t cube = 0; cube < table.size(); ++cube) {
        for (std::span edges = cubeCases()[cube]; !edges.empty(); edges = edges.subspan(3))
            table[cube].push_back({slotOf(edges[0]), slotOf(edges[1]), slotOf(edges[2])});
    }
    return table;
}

void writeTriangles(const Neighbourhood &pieces, Triangle *triangles)
{
    static const auto cases = slotsOfCases();
    thread_local const auto storage = std::make_unique<EdgeNumbers>();
    numberEdges(pieces, *storage);
    for (const EdgeNumbers &all = *storage; const Cut cut : pieces[0]->cuts) {
        const std::uint32_t *numbers = &all[cut.firstSlot];
        for (const auto &[a, b, c] : cases[cut.insideCorners])
            *triangles++ = {numbers[a], numbers[b], numbers[c]};
    }
}

} // namespace

Model isosurfaceOf(std::span<const glm::ivec3> blocks, float level,
                   const std::function<void(int, FieldBlock &)> &fill, const Workers &workers)
{
    const auto count = static_cast<int>(blocks.size());
    std::vector<std::unique_ptr<Piece>> pieces(count);
    workers.forEach(count, [&](int index) {
        thread_local const auto block = std::make_unique<FieldBlock>();
        fill(index, *block);
        pieces[index] = pieceOf(*block, blocks[index] * cells, level);
    });

    std::map<std::array<int, 3>, const Piece *> byPlace;
    std::uint32_t vertexCount = 0;
    std::size_t triangleCount = 0;
    for (int index = 0; index < count; ++index) {
        if (Piece *piece = pieces[index].get()) {
            byPlace[{blocks[index].x, blocks[index].y, blocks[index].z}] = piece;
            piece->firstVertex = std::exchange(vertexCount, vertexCount + piece->vertices.size());
            piece->firstTriangle =
                std::exchange(triangleCount, triangleCount + piece->triangleCount);
        }
    }

    Model whole;
    whole.vertices.reserve(vertexCount);
    for (const std::unique_ptr<Piece> &piece : pieces) {
        if (piece)
            whole.vertices.insert(whole.vertices.end(), piece->vertices.begin(),
                                  piece->vertices.end());
    }
    whole.triangles.resize(triangleCount);
    workers.forEach(count, [&](int index) {
        if (!pieces[index])
            return;
        Neighbourhood around{};
        for (int corner = 0; corner < 8; ++corner) {
            const glm::ivec3 place =
                blocks[index] + glm::ivec3(corner & 1, corner >> 1 & 1, corner >> 2);
            if (const auto found = byPlace.find({place.x, place.y, place.z});
                found != byPlace.end())
                around[corner] = found->second;
        }
        writeTriangles(around, &whole.triangles[pieces[index]->firstTriangle]);
    });
    return whole;
}

} // namespace silt
