#pragma once

#include "core/formats/xml.h"

namespace silt::cells {

/// Converts a map, tileset or template from Tiled's JSON to the elements that its XML would have.
/// Throws `Error`.
XmlNode translateTiledJson(const QByteArray &bytes);

} // namespace silt::cells
