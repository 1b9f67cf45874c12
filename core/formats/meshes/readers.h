#pragma once

#include "core/formats/mesh_reader.h"
#include "core/mesh/polygons.h"

namespace silt {

// Assimp reads these three as well, but rounds to floats, which spoils map coordinates, and passes
// over what it cannot parse. All throw `Error`, and leave checking the corners to the caller.

Polygons readObj(const QByteArray &bytes);
Polygons readPly(const QByteArray &bytes);
Polygons readStl(const QByteArray &bytes);

/// From text or GLB, in the pose that it has before any animation. `beside` gives its buffers.
Polygons readGltf(const QByteArray &bytes, const FileSource &beside);

/// Throws `Error` beyond `mostTriangles`.
void checkTriangleCount(std::size_t count);
[[noreturn]] void refuseDamagedMesh();

} // namespace silt
