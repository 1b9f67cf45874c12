#pragma once

#include "core/formats/mesh_reader.h"

#include <map>

namespace silt {

using GltfFiles = std::map<std::string, QByteArray>;

constexpr auto plainGltfName = "mesh.gltf";

/// A glTF or GLB file as `plainGltfName` and its buffers, in the form that Assimp reads rightly:
/// with nothing but what gives it its shape, floats for quantized numbers, a name of its own for
/// each node, and morph weights on meshes alone. Throws `Error`.
GltfFiles plainGltfOf(const QByteArray &bytes, const FileSource &beside);

} // namespace silt
