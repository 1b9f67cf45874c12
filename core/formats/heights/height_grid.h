#pragma once

#include "core/base/geometry.h"

#include <QStringList>
#include <optional>
#include <vector>

namespace silt {

/// The distance between two samples on the ground, in metres.
struct Spacing
{
    double eastward = 1;
    double southward = 1;

    /// Converts a spacing in degrees on the earth to metres at a latitude.
    static Spacing ofDegrees(double eastward, double southward, double latitude);
};

/// Heights as numbers, row after row from the north.
struct HeightGrid
{
    Size size;
    std::vector<float> values; ///< NaN where there is no data
    bool isInMetres = true;
    std::optional<float> white; ///< the value at the top of the scale, if there is one
    std::optional<Spacing> spacing;
    QStringList warnings;

    /// Returns the lowest and the highest value. Throws `Error` if there is no data at all.
    std::pair<float, float> range() const;

    /// Turns `marker` into NaN. Many files declare no marker. In that case the lowest value is
    /// used, if it is one of the customary markers.
    void markNoData(std::optional<float> marker);

    /// Interpolates where it enlarges and averages where it shrinks, among samples that have data.
    HeightGrid resampled(Size wanted) const;
};

} // namespace silt
