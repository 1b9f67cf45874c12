#pragma once

#include "core/mesh/model.h"

#include <QByteArray>
#include <optional>

namespace silt {

/// Lays a picture over a model from straight above, with its upper left corner at the origin.
struct Draping
{
    glm::vec2 extent{1}; ///< along X and Z
    /// If there is a PNG, a glTF file holds it in place of the vertices' colours.
    QByteArray png;
};

// The encoders that take a `Model` write a normal and a colour for each vertex, and with a draping
// texture coordinates.

QByteArray encodeObj(const Model &model, const std::optional<Draping> &draping = {});
/// The result is a single file with its data embedded.
QByteArray encodeGltf(const Model &model, const std::optional<Draping> &draping = {});
QByteArray encodeGlb(const Model &model, const std::optional<Draping> &draping = {});
QByteArray encodePly(const Model &model);

/// The file is binary, so that the mesh reads back exactly.
QByteArray encodePly(const Mesh &mesh);

/// Whether a file was written by one of these encoders.
bool isMeshBySilt(const QByteArray &bytes);

} // namespace silt
