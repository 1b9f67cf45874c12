#pragma once

#include "core/mesh/model.h"

#include <QByteArray>

namespace silt {

// The encoders that take a `Model` write a normal and a colour for each vertex.

QByteArray encodeObj(const Model &model);
/// The result is a single file with its data embedded.
QByteArray encodeGltf(const Model &model);
QByteArray encodeGlb(const Model &model);
QByteArray encodePly(const Model &model);

/// The file is binary, so that the mesh reads back exactly.
QByteArray encodePly(const Mesh &mesh);

/// Whether a file was written by one of these encoders.
bool isMeshBySilt(const QByteArray &bytes);

} // namespace silt
