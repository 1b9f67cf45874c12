#include "core/mesh/orientation.h"

#include "core/mesh/disjoint_sets.h"

#include <algorithm>
#include <glm/vector_relational.hpp>
#include <map>
#include <span>

namespace silt {
namespace {

/// One triangle's use of an edge or a face, identified by its corners in ascending order.
template<std::size_t Corners>
struct Use
{
    std::array<std::uint32_t, Corners> corners{};
    bool isForward = false;
    std::uint32_t triangle = 0;

    auto operator<=>(const Use &) const = default;
};

/// Calls `visit` with all the uses of each edge or triangle, those that run backward first.
template<std::size_t Corners, typename Visit>
void forEachShared(const std::vector<Use<Corners>> &sorted, const Visit &visit)
{
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto end = std::find_if(first, sorted.end(), [&](const Use<Corners> &use) {
            return use.corners != first->corners;
        });
        visit(std::span(first, end));
        first = end;
    }
}

std::vector<Use<2>> edgeUsesOf(const Mesh &mesh)
{
    std::vector<Use<2>> uses;
    for (std::uint32_t index = 0; const auto &[a, b, c] : mesh.triangles) {
        for (const auto &[from, to] : {std::pair(a, b), {b, c}, {c, a}})
            uses.push_back({{std::min(from, to), std::max(from, to)}, from < to, index});
        ++index;
    }
    std::ranges::sort(uses);
    return uses;
}

std::vector<Use<3>> triangleUsesOf(const Mesh &mesh)
{
    std::vector<Use<3>> uses;
    for (std::uint32_t index = 0; Triangle corners : mesh.triangles) {
        std::ranges::rotate(corners, std::ranges::min_element(corners));
        const auto [a, b, c] = corners;
        uses.push_back({{a, std::min(b, c), std::max(b, c)}, b < c, index++});
    }
    std::ranges::sort(uses);
    return uses;
}

/// Keeps only one of two triangles that lie back to back. But in a part that is closed without
/// them, both stay: they are a fin, or the walls of two solids that touch.
void removeBackFaces(Mesh &mesh)
{
    std::vector<bool> isPaired(mesh.triangles.size());
    std::vector<bool> isSpare(mesh.triangles.size());
    forEachShared(triangleUsesOf(mesh), [&](std::span<const Use<3>> uses) {
        const std::size_t forward = std::ranges::count(uses, true, &Use<3>::isForward);
        const std::size_t pairs = std::min(forward, uses.size() - forward);
        for (std::size_t pair = 0; pair < pairs; ++pair) {
            for (const Use<3> &use : {uses[pair], uses[uses.size() - 1 - pair]})
                isPaired[use.triangle] = isSpare[use.triangle] = true;
        }
        // Two pairs form the wall between two double-sided solids, so all four are spare.
        if (pairs % 2 == 1)
            isSpare[uses.front().triangle] = false;
    });
    if (std::ranges::count(isPaired, true) == 0)
        return;

    DisjointSets parts(mesh.triangles.size());
    std::vector<std::uint32_t> atRims;
    forEachShared(edgeUsesOf(mesh), [&](std::span<const Use<2>> uses) {
        int unpaired = 0;
        for (const Use<2> &use : uses) {
            parts.join(use.triangle, uses.front().triangle);
            unpaired += isPaired[use.triangle] ? 0 : 1;
        }
        if (unpaired % 2 == 1)
            atRims.push_back(uses.front().triangle);
    });
    std::vector<bool> isClosed(mesh.triangles.size());
    for (std::uint32_t index = 0; index < isPaired.size(); ++index) {
        if (!isPaired[index])
            isClosed[parts.rootOf(index)] = true;
    }
    for (const std::uint32_t triangle : atRims)
        isClosed[parts.rootOf(triangle)] = false;

    std::vector<Triangle> kept;
    for (std::uint32_t index = 0; index < isSpare.size(); ++index) {
        if (!isSpare[index] || isClosed[parts.rootOf(index)])
            kept.push_back(mesh.triangles[index]);
    }
    mesh.triangles = std::move(kept);
}

/// Triangles that are joined by edges which no third one shares.
struct Patch
{
    std::vector<std::uint32_t> triangles;
    bool isClosed = true;
    bool wasMixed = false;
    double volume = 0; ///< six times the signed volume
    Bounds bounds;

    void measure(const Mesh &mesh)
    {
        for (const std::uint32_t triangle : triangles) {
            for (const std::uint32_t corner : mesh.triangles[triangle])
                bounds.include(mesh.points[corner]);
        }
        const glm::dvec3 apex = bounds.centre();
        for (const std::uint32_t triangle : triangles) {
            const auto at = [&](int corner) {
                return glm::dvec3(mesh.points[mesh.triangles[triangle][corner]]) - apex;
            };
            volume += glm::dot(at(0), glm::cross(at(1), at(2)));
        }
    }

    void turn(Mesh &mesh)
    {
        for (const std::uint32_t triangle : triangles)
            std::swap(mesh.triangles[triangle][1], mesh.triangles[triangle][2]);
        volume = -volume;
    }
};

/// Flips triangles until all those of a patch face the same way.
std::map<std::uint32_t, Patch> unifyPatches(Mesh &mesh)
{
    // The front of triangle N is 2N, and its back 2N + 1.
    DisjointSets sides(2 * mesh.triangles.size());
    std::vector<bool> isAtRim(mesh.triangles.size());
    forEachShared(edgeUsesOf(mesh), [&](std::span<const Use<2>> uses) {
        if (uses.size() != 2) {
            for (const Use<2> &use : uses)
                isAtRim[use.triangle] = true;
            return;
        }
        const std::uint32_t front = 2 * uses[0].triangle;
        const std::uint32_t other =
            2 * uses[1].triangle + (uses[0].isForward == uses[1].isForward ? 1 : 0);
        sides.join(front, other);
        sides.join(front ^ 1, other ^ 1);
    });

    std::map<std::uint32_t, Patch> patches;
    for (std::uint32_t index = 0; index < mesh.triangles.size(); ++index) {
        const std::uint32_t front = sides.rootOf(2 * index);
        Patch &patch = patches[std::min(front, sides.rootOf(2 * index + 1))];
        patch.triangles.push_back(index);
        patch.isClosed = patch.isClosed && !isAtRim[index];
        if (front != sides.rootOf(2 * patch.triangles.front())) {
            std::swap(mesh.triangles[index][1], mesh.triangles[index][2]);
            patch.wasMixed = true;
        }
    }
    return patches;
}

} // namespace

void orientFaces(Mesh &mesh)
{
    removeBackFaces(mesh);
    std::map<std::uint32_t, Patch> patches = unifyPatches(mesh);
    double volume = 0;
    for (auto &[root, patch] : patches) {
        patch.measure(mesh);
        if (patch.wasMixed && patch.volume < 0)
            patch.turn(mesh);
        volume += patch.volume;
    }
    Bounds outer;
    for (auto &[root, patch] : patches) {
        if (volume < 0)
            patch.turn(mesh);
        if (patch.volume > 0 || !patch.isClosed) {
            outer.include(patch.bounds.low);
            outer.include(patch.bounds.high);
        }
    }
    for (auto &[root, patch] : patches) {
        const bool mayBeCavity = glm::all(glm::greaterThanEqual(patch.bounds.low, outer.low))
                                 && glm::all(glm::lessThanEqual(patch.bounds.high, outer.high));
        if (patch.volume < 0 && !mayBeCavity)
            patch.turn(mesh);
    }
}

} // namespace silt
