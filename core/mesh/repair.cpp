#include "core/mesh/repair.h"

#include <algorithm>
#include <glm/vec4.hpp>
#include <map>
#include <numeric>
#include <tuple>

namespace silt {
namespace {

using Edge = std::pair<std::uint32_t, std::uint32_t>;

/// The edges that no edge in the opposite direction cancels.
std::vector<Edge> openEdges(const Mesh &mesh)
{
    std::vector<Edge> forward;
    std::vector<Edge> backward;
    for (const auto &[a, b, c] : mesh.triangles) {
        forward.insert(forward.end(), {{a, b}, {b, c}, {c, a}});
        backward.insert(backward.end(), {{b, a}, {c, b}, {a, c}});
    }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    std::vector<Edge> open;
    std::ranges::set_difference(forward, backward, std::back_inserter(open));
    return open;
}

} // namespace

Mesh welded(const Mesh &mesh)
{
    const auto placeOf = [&](std::uint32_t index) {
        const glm::vec3 point = mesh.points[index];
        return std::tuple(point.x, point.y, point.z);
    };
    std::vector<std::uint32_t> order(mesh.points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, placeOf);
    std::vector<std::uint32_t> twin(order.size());
    for (std::size_t at = 0; at < order.size(); ++at) {
        const bool isRepeat = at > 0 && placeOf(order[at]) == placeOf(order[at - 1]);
        twin[order[at]] = isRepeat ? twin[order[at - 1]] : order[at];
    }

    constexpr std::uint32_t unused = UINT32_MAX;
    std::vector<std::uint32_t> renumbered(order.size(), unused);
    Mesh result;
    for (const auto &[a, b, c] : mesh.triangles) {
        if (twin[a] == twin[b] || twin[b] == twin[c] || twin[c] == twin[a])
            continue;
        for (std::uint32_t &corner :
             result.triangles.emplace_back(Triangle{twin[a], twin[b], twin[c]})) {
            if (renumbered[corner] == unused) {
                renumbered[corner] = static_cast<std::uint32_t>(result.points.size());
                result.points.push_back(mesh.points[corner]);
            }
            corner = renumbered[corner];
        }
    }
    return result;
}

Mesh coarsened(const Mesh &mesh, double side)
{
    const auto cubeOf = [side](glm::dvec3 point) {
        const glm::dvec3 cube = glm::floor(point / side);
        return std::tuple(cube.x, cube.y, cube.z);
    };
    std::map<std::tuple<double, double, double>, glm::dvec4> sums;
    for (const glm::vec3 &point : mesh.points)
        sums.try_emplace(cubeOf(point), 0.0).first->second += glm::dvec4(point, 1);
    Mesh moved = mesh;
    for (glm::vec3 &point : moved.points) {
        const glm::dvec4 &sum = sums.at(cubeOf(point));
        point = glm::dvec3(sum) / sum.w;
    }
    return welded(moved);
}

int closeHoles(Mesh &mesh)
{
    const std::vector<Edge> edges = openEdges(mesh);
    std::vector<std::uint32_t> parent(mesh.points.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto rootOf = [&](std::uint32_t point) {
        while (parent[point] != point)
            point = parent[point] = parent[parent[point]];
        return point;
    };
    for (const auto &[from, to] : edges)
        parent[rootOf(from)] = rootOf(to);
    std::map<std::uint32_t, std::vector<Edge>> rims;
    for (const Edge &edge : edges)
        rims[rootOf(edge.first)].push_back(edge);

    for (const auto &[root, rim] : rims) {
        glm::dvec3 sum{};
        for (const auto &[from, to] : rim) {
            sum += glm::dvec3(mesh.points[from]);
            mesh.triangles.push_back({to, from, static_cast<std::uint32_t>(mesh.points.size())});
        }
        mesh.points.emplace_back(sum / static_cast<double>(rim.size()));
    }
    return static_cast<int>(rims.size());
}

bool isSheet(const Mesh &mesh)
{
    double up = 0;
    double down = 0;
    for (const auto &[a, b, c] : mesh.triangles) {
        const double shadow =
            glm::cross(mesh.points[b] - mesh.points[a], mesh.points[c] - mesh.points[a]).y;
        (shadow > 0 ? up : down) += std::abs(shadow);
    }
    // A scanned landscape has a few overhangs.
    return std::min(up, down) < 0.25 * std::max(up, down);
}

} // namespace silt
