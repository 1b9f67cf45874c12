#include "core/clouds/formats/collider_meshes.h"

#include "core/clouds/engine/world_setup.h"
#include "core/formats/mesh_reader.h"
#include "core/formats/mesh_writer.h"
#include "core/io/files.h"
#include "core/io/substance_ids.h"
#include "core/mesh/orientation.h"
#include "core/mesh/repair.h"

namespace silt::clouds {
namespace {

ImportedMesh fitted(const std::string &id, Mesh mesh)
{
    const Bounds bounds = mesh.bounds();
    const float width = std::max({bounds.extent().x, bounds.extent().y, bounds.extent().z});
    if (!(width > 0))
        throw Error(Tr::tr("the mesh has no size"));
    // A mesh that Silt saved has to come back exactly as it was.
    if (std::abs(width - 1) + glm::length(bounds.centre()) > 1e-4F) {
        for (glm::vec3 &point : mesh.points)
            point = (point - bounds.centre()) / width;
    }
    orientFaces(mesh);
    return {std::make_shared<ColliderMesh>(ColliderMesh{id, TriangleTree(welded(mesh))}), width};
}

bool has(std::span<const MeshPointer> meshes, const QString &id)
{
    return std::ranges::count(meshes, id.toStdString(), &ColliderMesh::id) > 0;
}

} // namespace

ImportedMesh importMesh(const QString &path, std::span<const MeshPointer> taken)
{
    const QString id = meshIdFor(path, [&](const QString &each) { return has(taken, each); });
    return fitted(id.toStdString(), readMesh(path, readFile, Placement::AtOrigin));
}

std::vector<MeshPointer> readMeshes(const JsonNode &scene, BundleReader &bundle)
{
    std::vector<MeshPointer> meshes;
    const std::optional<JsonNode> list = scene.find("meshes");
    for (const JsonNode &node : list ? list->items() : std::vector<JsonNode>()) {
        const QString id = readNewId(node["id"]);
        if (has(meshes, id))
            node.fail(Tr::tr("“%1” is defined twice").arg(id));
        const QString file = node["file"].toString();
        meshes.push_back(withErrorContext(file, [&] {
            const auto source = [&](const QString &name) { return bundle.read(name); };
            return fitted(id.toStdString(), readMesh(file, source)).mesh;
        }));
    }
    return meshes;
}

void writeMeshes(std::span<const MeshPointer> meshes, Json &scene, BundleWriter &bundle)
{
    if (meshes.empty())
        return;
    scene.add(
        "meshes", Json::listOf(meshes, [&](const MeshPointer &mesh) {
            return Json::object(
                {{"id", mesh->id}, {"file", bundle.add("mesh.ply", encodePly(mesh->tree.mesh()))}});
        }));
}

} // namespace silt::clouds
