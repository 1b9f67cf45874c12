#include "core/mesh/solids.h"

#include "core/mesh/repair.h"

#include <algorithm>

namespace silt::solids {
namespace {

/// Joins each ring to the next, and leaves the ends open.
Mesh tube(const Rows &rings)
{
    Mesh mesh;
    const auto count = static_cast<std::uint32_t>(rings.front().size());
    for (const std::vector<glm::vec3> &ring : rings)
        mesh.points.insert(mesh.points.end(), ring.begin(), ring.end());
    for (std::uint32_t here = 0; here + count < mesh.points.size(); ++here) {
        const std::uint32_t next = here - here % count + (here + 1) % count;
        mesh.triangles.insert(mesh.triangles.end(),
                              {{here, next, next + count}, {here, next + count, here + count}});
    }
    return mesh;
}

Mesh finished(const Mesh &rough)
{
    Mesh mesh = welded(rough);
    closeHoles(mesh);
    if (mesh.volume() < 0)
        mesh.turnInsideOut();
    return mesh;
}

} // namespace

Mesh loft(const Rows &rings)
{
    return finished(tube(rings));
}

Mesh plate(const Rows &rows, float thickness)
{
    const auto at = [&](std::ptrdiff_t row, std::ptrdiff_t column) {
        return rows[std::clamp<std::ptrdiff_t>(row, 0, std::ssize(rows) - 1)]
                   [std::clamp<std::ptrdiff_t>(column, 0, std::ssize(rows[0]) - 1)];
    };
    Rows rings = rows;
    for (std::ptrdiff_t row = 0; row < std::ssize(rows); ++row) {
        for (std::ptrdiff_t column = std::ssize(rows[0]) - 1; column >= 0; --column) {
            const glm::vec3 normal = glm::cross(at(row + 1, column) - at(row - 1, column),
                                                at(row, column + 1) - at(row, column - 1));
            rings[row].push_back(at(row, column) + glm::normalize(normal) * thickness);
        }
    }
    // The rings are not convex, so each end is closed by folding its back onto its front.
    const auto folded = [](std::vector<glm::vec3> ring) {
        std::copy_n(ring.begin(), ring.size() / 2, ring.rbegin());
        return ring;
    };
    rings.insert(rings.begin(), folded(rings.front()));
    rings.push_back(folded(rings.back()));
    return loft(rings);
}

Mesh lathe(const std::vector<glm::vec2> &outline, int segments)
{
    Rows rings;
    for (const glm::vec2 point : outline) {
        std::vector<glm::vec3> &ring = rings.emplace_back();
        for (int segment = 0; segment < segments; ++segment) {
            const double angle = 360.0 * segment / segments;
            ring.emplace_back(point.x * cosine(angle), point.y, point.x * sine(angle));
        }
    }
    return loft(rings);
}

Mesh box(glm::vec3 extent)
{
    const auto corners = Bounds{-extent / 2.F, extent / 2.F}.corners();
    return loft({{corners[0], corners[1], corners[3], corners[2]},
                 {corners[4], corners[5], corners[7], corners[6]}});
}

Mesh ellipsoid(glm::vec3 radii, int segments)
{
    std::vector<glm::vec2> outline;
    for (int step = 0; step <= segments / 2; ++step)
        outline.emplace_back(sine(360.0 * step / segments), cosine(360.0 * step / segments));
    Mesh mesh = lathe(outline, segments);
    for (glm::vec3 &point : mesh.points)
        point *= radii;
    return mesh;
}

Mesh cylinder(float radius, float height, int segments)
{
    return lathe({{0, 0}, {radius, 0}, {radius, height}, {0, height}}, segments);
}

Mesh placed(Mesh mesh, const Pose &pose)
{
    const glm::dmat3 rotation = pose.rotation();
    for (glm::vec3 &point : mesh.points)
        point = rotation * glm::dvec3(point) + pose.position;
    return mesh;
}

} // namespace silt::solids
