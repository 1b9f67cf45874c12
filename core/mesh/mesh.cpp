#include "core/mesh/mesh.h"

namespace silt {

std::array<glm::vec3, 8> Bounds::corners() const
{
    std::array<glm::vec3, 8> result{};
    for (std::size_t index = 0; index < result.size(); ++index)
        result[index] = {(index & 1) != 0 ? high.x : low.x, (index & 2) != 0 ? high.y : low.y,
                         (index & 4) != 0 ? high.z : low.z};
    return result;
}

void Mesh::append(const Mesh &other)
{
    const auto first = static_cast<std::uint32_t>(points.size());
    points.insert(points.end(), other.points.begin(), other.points.end());
    for (const auto &[a, b, c] : other.triangles)
        triangles.push_back({first + a, first + b, first + c});
}

void Mesh::turnInsideOut()
{
    for (Triangle &triangle : triangles)
        std::swap(triangle[1], triangle[2]);
}

Bounds Mesh::bounds() const
{
    Bounds result;
    for (const glm::vec3 &point : points)
        result.include(point);
    return result;
}

double Mesh::volume() const
{
    double sum = 0;
    for (const auto &[a, b, c] : triangles) {
        // The apex is a point of the mesh, as a distant origin would cost precision.
        const glm::dvec3 apex = points.front();
        sum += glm::dot(glm::dvec3(points[a]) - apex,
                        glm::cross(glm::dvec3(points[b]) - apex, glm::dvec3(points[c]) - apex));
    }
    return sum / 6;
}

} // namespace silt
