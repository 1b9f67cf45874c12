#pragma once

#include "core/mesh/mesh.h"

#include <QStringList>
#include <functional>

namespace silt {

constexpr std::size_t mostTriangles = 10'000'000;

/// Without the dot, in lower case.
QStringList meshSuffixes();
bool isMeshPath(const QString &path);

/// Gives the bytes of the mesh's file, or of one that it refers to. Throws `Error`.
using FileSource = std::function<QByteArray(const QString &name)>;

enum class Placement {
    AsInFile,
    /// Moved until its bounds touch the origin. In map coordinates, floats would lose its detail.
    AtOrigin,
};

/// All the triangles of an OBJ, STL, PLY or glTF file, welded. Throws `Error`.
Mesh readMesh(const QString &name, const FileSource &source,
              Placement placement = Placement::AsInFile);

/// Closes a mesh and turns it the right way out, and returns warnings that say what that took.
/// Throws `Error` if it has no inside.
QStringList makeSolid(Mesh &mesh);

} // namespace silt
