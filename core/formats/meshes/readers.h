#pragma once

#include "core/formats/mesh_reader.h"
#include "core/mesh/polygons.h"

namespace silt {

// Assimp reads these three formats as well, but it rounds to floats, which spoils map coordinates,
// and skips what it cannot parse. All readers throw `Error`, and leave checking the corners to the
// caller.

Polygons readObj(const QByteArray &bytes);
Polygons readPly(const QByteArray &bytes);
Polygons readStl(const QByteArray &bytes);

/// Reads glTF or GLB, in the pose before any animation. `beside` supplies external buffers.
Polygons readGltf(const QByteArray &bytes, const FileSource &beside);

/// Throws `Error` if the count exceeds `maxTriangles`.
void checkTriangleCount(std::size_t count);
[[noreturn]] void refuseDamagedMesh();

} // namespace silt
