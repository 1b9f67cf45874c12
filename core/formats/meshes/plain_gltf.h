#pragma once

#include "core/formats/mesh_reader.h"

#include <map>

namespace silt {

using GltfFiles = std::map<std::string, QByteArray>;

constexpr auto plainGltfName = "mesh.gltf";

/// Rewrites a glTF or GLB file as `plainGltfName` and its buffers, in a form that Assimp reads
/// correctly. Only the shape is kept, quantised numbers become floats, each node gets a unique
/// name, and morph weights move from nodes to meshes. Throws `Error`.
GltfFiles plainGltfOf(const QByteArray &bytes, const FileSource &beside);

} // namespace silt
