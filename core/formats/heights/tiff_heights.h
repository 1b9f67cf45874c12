#pragma once

#include "core/formats/heights/height_grid.h"

namespace silt {

enum class TiffContent {
    Other,   ///< an ordinary picture, or no TIFF file at all
    GreyMap, ///< greys of 8 or 16 bits with the tags of a map, which may be either
    Numbers, ///< signed, floating or too wide to be greys
};

TiffContent tiffContentOf(const QByteArray &bytes);

/// The first band of a TIFF or GeoTIFF file whose content is not `Other`. Throws `Error`.
HeightGrid readTiffHeights(const QByteArray &bytes);

} // namespace silt
