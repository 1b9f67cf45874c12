#include "core/formats/mesh_reduction.h"

#include <meshoptimizer.h>

namespace silt {
namespace {

/// Joins the vertices that are alike in everything.
void shareVertices(Model &model)
{
    static_assert(sizeof(Vertex) == 2 * sizeof(glm::vec3) + sizeof(Shading),
                  "they are compared as bytes");
    std::uint32_t *corners = model.triangles.front().data();
    const std::size_t cornerCount = 3 * model.triangles.size();
    std::vector<unsigned> numbers(model.vertices.size());
    std::vector<Vertex> shared(meshopt_generateVertexRemap(numbers.data(), corners, cornerCount,
                                                           model.vertices.data(), numbers.size(),
                                                           sizeof(Vertex)));
    meshopt_remapVertexBuffer(shared.data(), model.vertices.data(), numbers.size(), sizeof(Vertex),
                              numbers.data());
    meshopt_remapIndexBuffer(corners, corners, cornerCount, numbers.data());
    model.vertices = std::move(shared);
}

} // namespace

Model reduced(const Model &model, std::size_t triangles)
{
    if (model.triangles.size() <= triangles)
        return model;
    Mesh mesh{.triangles = model.triangles};
    for (const Vertex &vertex : model.vertices)
        mesh.points.push_back(vertex.position);
    constexpr float anyError = 1;
    mesh.triangles.resize(
        meshopt_simplify(mesh.triangles.front().data(), model.triangles.front().data(),
                         3 * model.triangles.size(), &mesh.points.front().x, mesh.points.size(),
                         sizeof(glm::vec3), 3 * triangles, anyError)
        / 3);
    if (mesh.triangles.empty())
        return {};
    // The fine mesh's normals would smear its details over large triangles.
    Model result = Model::of(mesh, {});
    for (std::size_t face = 0; face < mesh.triangles.size(); ++face) {
        for (std::size_t corner = 0; corner < 3; ++corner)
            result.vertices[result.triangles[face][corner]].shading =
                model.vertices[mesh.triangles[face][corner]].shading;
    }
    shareVertices(result);
    return result;
}

} // namespace silt
