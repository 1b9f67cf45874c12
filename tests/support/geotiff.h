#pragma once

#include "core/base/geometry.h"
#include "core/formats/binary_number.h"

#include <QByteArray>
#include <vector>

namespace silt::test {

/// A big-endian, deflated TIFF file of heights. A tag whose member is empty is left out.
struct GeoTiff
{
    Size size;
    std::vector<double> values;
    NumberType type{NumberType::Float, 4};
    bool isTiled = false;
    QByteArray noData;
    QByteArray metadata;
    std::vector<double> pixel; ///< a pixel's width and height
    double north = 0;
    std::vector<std::pair<std::uint16_t, std::uint16_t>> keys;
    int orientation = 1;

    QByteArray bytes() const;
};

} // namespace silt::test
