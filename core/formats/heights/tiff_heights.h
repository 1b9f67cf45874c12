#pragma once

#include "core/formats/heights/height_grid.h"

namespace silt {

enum class TiffContent {
    Other,   ///< an ordinary picture, or no TIFF file at all
    GreyMap, ///< 8 or 16-bit greys with map tags, which may be a picture or heights
    Numbers, ///< signed, floating or too wide to be greys
};

TiffContent tiffContentOf(const QByteArray &bytes);

/// Reads the first band of a TIFF or GeoTIFF file whose content is not `Other`. Throws `Error`.
HeightGrid readTiffHeights(const QByteArray &bytes);

} // namespace silt
