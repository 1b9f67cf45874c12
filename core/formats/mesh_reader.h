#pragma once

#include "core/mesh/mesh.h"

#include <QStringList>
#include <functional>

namespace silt {

constexpr std::size_t maxTriangles = 10'000'000;

/// The suffixes are in lower case, without the dot.
QStringList meshSuffixes();
bool isMeshPath(const QString &path);

/// Gives the bytes of the mesh's file, or of one that it refers to. Throws `Error`.
using FileSource = std::function<QByteArray(const QString &name)>;

enum class Placement {
    AsInFile,
    /// Moves the mesh until its bounds touch the origin. In map coordinates, floats would lose
    /// detail.
    AtOrigin,
};

/// Reads and welds all the triangles of an OBJ, STL, PLY or glTF file. Throws `Error`.
Mesh readMesh(const QString &name, const FileSource &source,
              Placement placement = Placement::AsInFile);

/// Makes an id for a mesh from its file's name.
QString meshIdFor(const QString &path, const std::function<bool(const QString &)> &isTaken);

/// Closes a mesh and turns it the right way out. Returns warnings about the repairs. Throws `Error`
/// if the mesh has no inside.
QStringList makeSolid(Mesh &mesh);

} // namespace silt
