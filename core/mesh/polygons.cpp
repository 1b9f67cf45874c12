#include "core/mesh/polygons.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace silt {
namespace {

using Face = std::span<const std::uint32_t>;

/// Cuts a face into triangles by clipping its ears. A convex one becomes a fan about its first
/// corner.
void clipEars(Face face, std::span<const glm::dvec3> points, std::vector<Triangle> &triangles)
{
    const std::size_t count = face.size();
    const auto at = [&](std::size_t corner) { return points[face[corner]] - points[face[0]]; };
    glm::dvec3 normal{};
    for (std::size_t corner = 2; corner < count; ++corner)
        normal += glm::cross(at(corner - 1), at(corner));
    const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
        return glm::dot(glm::cross(at(b) - at(a), at(c) - at(a)), normal);
    };

    std::vector<std::size_t> next(count);
    std::vector<std::size_t> concave;
    for (std::size_t corner = 0; corner < count; ++corner) {
        next[corner] = (corner + 1) % count;
        if (turn((corner + count - 1) % count, corner, next[corner]) < 0)
            concave.push_back(corner);
    }
    const auto isEar = [&](std::size_t a, std::size_t b, std::size_t c) {
        return turn(a, b, c) >= 0 && std::ranges::none_of(concave, [&](std::size_t other) {
                   return at(other) != at(a) && at(other) != at(b) && at(other) != at(c)
                          && turn(a, b, other) >= 0 && turn(b, c, other) >= 0
                          && turn(c, a, other) >= 0;
               });
    };

    // A face that crosses itself runs out of ears. What is left of it becomes a fan.
    bool isTangled = false;
    for (std::size_t left = count, misses = 0, a = 0; left >= 3;) {
        const std::size_t b = next[a];
        const std::size_t c = next[b];
        if (left == 3 || isTangled || isEar(a, b, c)) {
            triangles.push_back({face[a], face[b], face[c]});
            next[a] = c;
            --left;
            misses = 0;
        } else {
            a = b;
            isTangled = ++misses == left;
        }
    }
}

/// The positions of a face's corners, in a form that depends on neither the first corner nor the
/// winding.
struct Outline
{
    Outline(Face face, std::span<const glm::dvec3> points)
    {
        for (const std::uint32_t corner : face)
            places.emplace_back(points[corner].x, points[corner].y, points[corner].z);
        std::ranges::rotate(places, std::ranges::min_element(places));
        isReversed = places.back() < places[1];
        if (isReversed)
            std::reverse(places.begin() + 1, places.end());
    }

    std::size_t hash() const
    {
        std::size_t sum = 0;
        for (const auto &[x, y, z] : places) {
            for (const float coordinate : {x, y, z})
                sum = 31 * sum + std::hash<float>()(coordinate);
        }
        return sum;
    }

    std::vector<std::tuple<float, float, float>> places;
    bool isReversed = false;
};

} // namespace

Mesh triangulated(const Polygons &polygons, glm::dvec3 origin)
{
    std::vector<glm::dvec3> points(polygons.points.size());
    for (const std::uint32_t corner : polygons.corners)
        points[corner] = polygons.points[corner] - origin;
    Mesh mesh;
    // Adding zero turns -0 into +0.
    for (const glm::dvec3 &point : points)
        mesh.points.push_back(glm::vec3(point) + 0.F);

    struct Cut
    {
        Face face;
        std::size_t firstTriangle = 0;
        bool isReversed = false;
    };
    std::unordered_map<std::size_t, Cut> cuts; // by the hash of the outline
    for (Face rest = polygons.corners; const std::uint32_t size : polygons.sizes) {
        const Face face = std::exchange(rest, rest.subspan(size)).first(size);
        if (size == 3) {
            mesh.triangles.push_back({face[0], face[1], face[2]});
            continue;
        }
        const Outline outline(face, points);
        const Cut own{face, mesh.triangles.size(), outline.isReversed};
        const Cut first = cuts.try_emplace(outline.hash(), own).first->second;
        if (first.isReversed == own.isReversed
            || Outline(first.face, points).places != outline.places) {
            clipEars(face, points, mesh.triangles);
            continue;
        }
        for (std::size_t index = 0; index < size - 2; ++index) {
            const auto [a, b, c] = mesh.triangles[first.firstTriangle + index];
            mesh.triangles.push_back({a, c, b});
        }
    }
    return mesh;
}

} // namespace silt
