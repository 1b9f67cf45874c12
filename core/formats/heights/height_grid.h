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

    /// On the earth, around a latitude.
    static Spacing ofDegrees(double eastward, double southward, double latitude);
};

/// Heights as numbers, row after row from the north.
struct HeightGrid
{
    Size size;
    std::vector<float> values; ///< NaN where there is no data
    bool isInMetres = true;
    std::optional<float> white; ///< the top of its scale, if that has one
    std::optional<Spacing> spacing;
    QStringList warnings;

    /// The lowest and the highest value. Throws `Error` if there is no data at all.
    std::pair<float, float> range() const;

    /// Turns `marker` into NaN. Many files do not declare theirs: with none, their lowest value is
    /// taken for it if that is one of the customary markers.
    void markNoData(std::optional<float> marker);

    /// Interpolates where it enlarges and averages where it shrinks, among samples that have data.
    HeightGrid resampled(Size wanted) const;
};

} // namespace silt
