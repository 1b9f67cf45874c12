#include "core/base/zone.h"

#include <algorithm>
#include <cmath>

namespace silt {

Zone Zone::spanning(const Place &first, const Place &second)
{
    Zone zone;
    for (const Axis axis : allAxes) {
        zone.low[axis] = std::min(first[axis], second[axis]);
        zone.high[axis] = std::max(first[axis], second[axis]);
    }
    return zone;
}

bool Zone::contains(const Place &place) const
{
    return std::ranges::all_of(
        allAxes, [&](Axis axis) { return low[axis] <= place[axis] && place[axis] < high[axis]; });
}

bool Zone::touches(const Zone &other) const
{
    return std::ranges::all_of(allAxes, [&](Axis axis) {
        return low[axis] < other.high[axis] && other.low[axis] < high[axis];
    });
}

Place Zone::centre() const
{
    return {(low.x + high.x) / 2, (low.y + high.y) / 2, (low.z + high.z) / 2};
}

std::optional<Axis> Zone::flatAxis() const
{
    const auto found = std::ranges::find_if(allAxes, [&](Axis axis) { return isFlatAlong(axis); });
    return found != allAxes.end() ? std::optional(*found) : std::nullopt;
}

int Zone::crossing(const Place &from, const Place &to) const
{
    const Axis across = flatAxis().value_or(Axis::X);
    const double line = low[across];
    if ((from[across] < line) == (to[across] < line))
        return 0;
    const double share = (line - from[across]) / (to[across] - from[across]);
    for (const Axis axis : allAxes) {
        const double where = std::lerp(from[axis], to[axis], share);
        if (axis != across && (where < low[axis] || where >= high[axis]))
            return 0;
    }
    return from[across] < line ? 1 : -1;
}

} // namespace silt
