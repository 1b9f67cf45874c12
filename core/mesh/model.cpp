#include "core/mesh/model.h"

namespace silt {
namespace {

glm::vec3 unit(glm::vec3 vector)
{
    const float length = glm::length(vector);
    return length > 0 ? vector / length : glm::vec3(0, 1, 0);
}

} // namespace

Model Model::of(const Mesh &mesh, const Shading &shading)
{
    constexpr float smoothUpTo = 0.766F;
    // A point where more faces meet is the tip of a fan, and comparing them all would take long.
    constexpr std::size_t maxFaces = 64;
    std::vector<glm::vec3> normals;
    std::vector<std::vector<std::uint32_t>> facesAt(mesh.points.size());
    for (const Triangle &triangle : mesh.triangles) {
        for (const std::uint32_t corner : triangle) {
            if (facesAt[corner].size() < maxFaces)
                facesAt[corner].push_back(static_cast<std::uint32_t>(normals.size()));
        }
        const glm::vec3 first = mesh.points[triangle[0]];
        normals.push_back(
            unit(glm::cross(mesh.points[triangle[1]] - first, mesh.points[triangle[2]] - first)));
    }
    Model model;
    for (std::size_t face = 0; face < normals.size(); ++face) {
        model.triangles.emplace_back();
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t point = mesh.triangles[face][corner];
            glm::vec3 sum{};
            for (const std::uint32_t other : facesAt[point]) {
                if (glm::dot(normals[face], normals[other]) > smoothUpTo)
                    sum += normals[other];
            }
            model.triangles[face][corner] = static_cast<std::uint32_t>(model.vertices.size());
            model.vertices.push_back(
                {mesh.points[point], sum == glm::vec3() ? normals[face] : unit(sum), shading});
        }
    }
    return model;
}

void Model::addQuad(const std::array<glm::vec3, 4> &corners, glm::vec3 normal,
                    const Shading &shading)
{
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const glm::vec3 &corner : corners)
        vertices.push_back({corner, normal, shading});
    triangles.push_back({first, first + 1, first + 2});
    triangles.push_back({first, first + 2, first + 3});
}

void Model::smoothNormals()
{
    for (Vertex &vertex : vertices)
        vertex.normal = {};
    for (const auto &[a, b, c] : triangles) {
        // Faces are not weighted by area, or a cliff would tilt the level ground at its edge.
        const glm::vec3 normal = glm::cross(vertices[b].position - vertices[a].position,
                                            vertices[c].position - vertices[a].position);
        if (const float length = glm::length(normal); length > 0) {
            for (const std::uint32_t corner : {a, b, c})
                vertices[corner].normal += normal / length;
        }
    }
    for (Vertex &vertex : vertices)
        vertex.normal = unit(vertex.normal);
}

void Model::keepFirst(std::size_t triangleCount)
{
    constexpr std::uint32_t unused = UINT32_MAX;
    triangles.resize(triangleCount);
    triangles.shrink_to_fit();
    std::vector<std::uint32_t> renumbered(vertices.size(), unused);
    std::vector<Vertex> kept;
    for (Triangle &triangle : triangles) {
        for (std::uint32_t &corner : triangle) {
            if (renumbered[corner] == unused) {
                renumbered[corner] = static_cast<std::uint32_t>(kept.size());
                kept.push_back(vertices[corner]);
            }
            corner = renumbered[corner];
        }
    }
    vertices = std::move(kept);
}

} // namespace silt
