#pragma once

#include "core/formats/xml.h"

namespace silt::cells {

/// A map, tileset or template in Tiled's JSON, as the elements that its XML would have. Throws
/// `Error`.
XmlNode translateTiledJson(const QByteArray &bytes);

} // namespace silt::cells
