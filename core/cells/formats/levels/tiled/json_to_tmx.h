#pragma once

#include <QByteArray>

namespace silt::cells {

/// Each element says in this attribute where it lay in the JSON. Unlike Tiled's keys its name has a
/// capital letter, so none of them can clash with it.
constexpr auto jsonPathAttribute = "jsonPath";

/// Converts a map, tileset or template from Tiled's JSON to the elements that its XML would have.
/// Throws `Error`.
QByteArray translateTiledJson(const QByteArray &bytes);

} // namespace silt::cells
