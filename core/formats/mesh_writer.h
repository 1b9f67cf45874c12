#pragma once

#include "core/mesh/model.h"

#include <QByteArray>

namespace silt {

// The first four have a normal and a colour for each vertex.

QByteArray encodeObj(const Model &model);
/// One file, with its data inside.
QByteArray encodeGltf(const Model &model);
QByteArray encodeGlb(const Model &model);
QByteArray encodePly(const Model &model);

/// Binary, so that it reads back to the bit.
QByteArray encodePly(const Mesh &mesh);

/// Whether a file came from one of these.
bool isMeshBySilt(const QByteArray &bytes);

} // namespace silt
