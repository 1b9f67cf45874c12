#include "core/mesh/repair.h"

#include "core/mesh/disjoint_sets.h"

#include <algorithm>
#include <deque>
#include <glm/vec4.hpp>
#include <map>
#include <numbers>
#include <numeric>
#include <set>
#include <tuple>

namespace silt {
namespace {

using DirectedEdge = std::pair<std::uint32_t, std::uint32_t>;

/// The edges that no edge in the opposite direction cancels.
std::vector<DirectedEdge> openEdges(const Mesh &mesh)
{
    std::vector<DirectedEdge> forward;
    std::vector<DirectedEdge> backward;
    for (const auto &[a, b, c] : mesh.triangles) {
        forward.insert(forward.end(), {{a, b}, {b, c}, {c, a}});
        backward.insert(backward.end(), {{b, a}, {c, b}, {a, c}});
    }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    std::vector<DirectedEdge> open;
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

void closeCracks(Mesh &mesh)
{
    // Points are sorted along a slanted direction, so that those of a straight rim do not all tie.
    const glm::dvec3 slant = glm::normalize(glm::dvec3(1, std::numbers::sqrt2, std::numbers::e));
    std::set<std::pair<double, std::uint32_t>> rim;
    for (const auto &[from, to] : openEdges(mesh))
        rim.emplace(glm::dot(slant, glm::dvec3(mesh.points[from])), from);
    if (rim.empty())
        return;

    const double tolerance = 2e-6 * glm::length(glm::dvec3(mesh.bounds().extent()));
    // This holds the points kept so far that lie at most `tolerance` back along the slant.
    std::deque<std::pair<double, glm::vec3>> recent;
    constexpr std::size_t maxRecent = 256;
    for (const auto &[along, index] : rim) {
        while (!recent.empty()
               && (recent.front().first < along - tolerance || recent.size() > maxRecent))
            recent.pop_front();
        glm::vec3 &point = mesh.points[index];
        const auto twin = std::ranges::find_if(recent, [&](const auto &other) {
            return glm::distance(other.second, point) <= tolerance;
        });
        if (twin != recent.end())
            point = twin->second;
        else
            recent.emplace_back(along, point);
    }
    mesh = welded(mesh);
}

int closeHoles(Mesh &mesh)
{
    const std::vector<DirectedEdge> edges = openEdges(mesh);
    DisjointSets linked(mesh.points.size());
    for (const auto &[from, to] : edges)
        linked.join(from, to);
    std::map<std::uint32_t, std::vector<DirectedEdge>> rims;
    for (const DirectedEdge &edge : edges)
        rims[linked.rootOf(edge.first)].push_back(edge);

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

bool isSolid(const Mesh &mesh)
{
    const double length = glm::length(glm::dvec3(mesh.bounds().extent()));
    return mesh.volume() > 1e-7 * length * length * length && openEdges(mesh).empty();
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
    // The margin allows for the few overhangs of a scanned landscape.
    return std::min(up, down) < 0.25 * std::max(up, down);
}

} // namespace silt
