#pragma once

#include "core/clouds/engine/object.h"
#include "core/scene/scene_format.h"

#include <span>

// Failures throw `Error`.
namespace silt::clouds {

struct ImportedMesh
{
    MeshPointer mesh;
    double width = 1; ///< its longest side in the file
};

/// Its id comes from the file's name, and differs from those in `taken`.
ImportedMesh importMesh(const QString &path, std::span<const MeshPointer> taken);

std::vector<MeshPointer> readMeshes(const JsonNode &scene, BundleReader &bundle);
void writeMeshes(std::span<const MeshPointer> meshes, Json &scene, BundleWriter &bundle);

} // namespace silt::clouds
