#include "core/cells/engine/bodies/vector.h"

#include <array>

namespace silt::cells {

Rotation Rotation::by(double radians)
{
    constexpr double quarter = radiansPerTurn / 4;
    constexpr std::array<Vector, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const double quarters = std::floor(radians * (1 / quarter) + 0.5);
    const double rest = radians - quarters * quarter;
    // The series of the cosine and the sine are summed side by side.
    Vector series(1);
#pragma GCC unroll 7
    for (int order = 14; order > 0; order -= 2)
        series = 1.0 - series * (1.0 / order / Vector(order - 1, order + 1) * (rest * rest));
    const Rotation whole{axes[static_cast<std::int64_t>(quarters) & 3]};
    return {whole({series.x, series.y * rest})};
}

} // namespace silt::cells
