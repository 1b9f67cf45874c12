#pragma once

#include "core/formats/heights/height_grid.h"
#include "core/formats/heights/tiff_file.h"

namespace silt {

/// What the tags of GeoTIFF and of GDAL say about the samples of a file.
struct GeoTags
{
    std::optional<Spacing> spacing;
    bool isSouthUp = false;
    std::optional<float> noData;
    /// The height in metres is the sample times `scale`, plus `offset`.
    double scale = 1;
    double offset = 0;
    QStringList warnings;

    static GeoTags of(const TiffFile &file);
};

} // namespace silt
