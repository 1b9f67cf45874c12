#include "core/mesh/subdivision.h"

#include <algorithm>

namespace silt {
namespace {

constexpr std::uint32_t none = UINT32_MAX;

struct SharedEdge
{
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint32_t earlier = none; ///< the previous edge that starts at the same vertex
    int faces = 0;
    glm::vec3 opposites{};
};

Shading halfway(const Shading &a, const Shading &b)
{
    if (a == b)
        return a;
    const auto mean = [](int x, int y) { return static_cast<std::uint8_t>((x + y) / 2); };
    Shading result{blend(a.dark, b.dark, 128), mean(a.gloss, b.gloss), blend(a.light, b.light, 128),
                   mean(a.sparkle, b.sparkle)};
    std::ranges::transform(a.patterns, b.patterns, result.patterns.begin(), mean);
    return result;
}

} // namespace

Model subdivided(const Model &model)
{
    const std::vector<Vertex> &old = model.vertices;
    const auto oldCount = static_cast<std::uint32_t>(old.size());
    std::vector<std::uint32_t> latest(oldCount, none);
    std::vector<SharedEdge> edges;
    edges.reserve(2 * model.triangles.size());
    const auto middleOf = [&](std::uint32_t a, std::uint32_t b, std::uint32_t opposite) {
        const auto [from, to] = std::minmax(a, b);
        std::uint32_t at = latest[from];
        while (at != none && edges[at].to != to)
            at = edges[at].earlier;
        if (at == none) {
            edges.push_back({from, to, latest[from]});
            at = latest[from] = static_cast<std::uint32_t>(edges.size() - 1);
        }
        ++edges[at].faces;
        edges[at].opposites += old[opposite].position;
        return oldCount + at;
    };
    Model result{.vertices = old};
    result.triangles.reserve(4 * model.triangles.size());
    for (const auto &[a, b, c] : model.triangles) {
        const std::uint32_t ab = middleOf(a, b, c);
        const std::uint32_t bc = middleOf(b, c, a);
        const std::uint32_t ca = middleOf(c, a, b);
        result.triangles.insert(result.triangles.end(),
                                {{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}});
    }

    struct Neighbours
    {
        glm::vec3 offsets{};
        int count = 0;
        bool isOnRim = false;
    };
    std::vector<Neighbours> around(oldCount);
    result.vertices.reserve(oldCount + edges.size());
    for (const auto &[from, to, earlier, faces, opposites] : edges) {
        const glm::vec3 ends = old[from].position + old[to].position;
        result.vertices.push_back(
            {.position = faces == 2 ? (ends * 3.F + opposites) / 8.F : ends / 2.F,
             .shading = halfway(old[from].shading, old[to].shading)});
        for (const auto &[self, other] : {std::pair(from, to), std::pair(to, from)}) {
            around[self].offsets += old[other].position - old[self].position;
            ++around[self].count;
            around[self].isOnRim = around[self].isOnRim || faces != 2;
        }
    }
    for (std::uint32_t index = 0; index < oldCount; ++index) {
        if (const auto &[offsets, count, isOnRim] = around[index]; count > 0 && !isOnRim)
            result.vertices[index].position += offsets * (0.375F / static_cast<float>(count));
    }
    return result;
}

} // namespace silt
