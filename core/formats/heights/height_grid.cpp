#include "core/formats/heights/height_grid.h"

#include "core/base/maths.h"
#include "core/io/error.h"

#include <QtMath>
#include <algorithm>
#include <array>

namespace silt {
namespace {

/// The range of old samples along one axis that contribute to a new sample.
struct Footprint
{
    Footprint(int index, int oldCount, int newCount)
    {
        const double scale = static_cast<double>(oldCount) / newCount;
        const double centre = (index + 0.5) * scale;
        const double reach = std::max(scale, 1.0) / 2;
        from = std::max(centre - reach, 0.0);
        to = std::min<double>(centre + reach, oldCount);
        middle = static_cast<int>(centre);
    }

    double shareOf(int sample) const
    {
        return std::min(to, sample + 1.0) - std::max<double>(from, sample);
    }

    double from = 0;
    double to = 0;
    int middle = 0;
};

} // namespace

Spacing Spacing::ofDegrees(double eastward, double southward, double latitude)
{
    constexpr double metresADegree = 111'195;
    return {eastward * metresADegree * cosine(latitude), southward * metresADegree};
}

std::pair<float, float> HeightGrid::range() const
{
    float lowest = INFINITY;
    float highest = -INFINITY;
    // Any comparison with NaN is false, so these pass over it.
    for (const float value : values) {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    if (lowest > highest)
        throw Error(Tr::tr("all of its heights are marked as no data"));
    return {lowest, highest};
}

void HeightGrid::markNoData(std::optional<float> marker)
{
    // Programs mark missing data with the limits of a float, which they round in different ways.
    constexpr float absurd = 1e30F;
    std::ranges::replace_if(values, [](float value) { return std::abs(value) > absurd; }, NAN);
    constexpr std::array<float, 5> customary{-9999, -99999, -INT16_MAX, INT16_MIN, INT32_MIN};
    if (const float lowest = range().first; !marker && std::ranges::count(customary, lowest) > 0)
        marker = lowest;
    if (marker)
        std::ranges::replace(values, *marker, NAN);
}

HeightGrid HeightGrid::resampled(Size wanted) const
{
    HeightGrid result{.size = wanted, .isInMetres = isInMetres, .white = white};
    const auto at = [this](int x, int y) { return values[Box{{}, size}.indexOf({x, y})]; };
    Box{{}, wanted}.forEach([&](Point place) {
        const Footprint across(place.x, size.width, wanted.width);
        const Footprint down(place.y, size.height, wanted.height);
        double sum = 0;
        double weight = 0;
        for (int y = qFloor(down.from); y < down.to; ++y) {
            for (int x = qFloor(across.from); x < across.to; ++x) {
                if (const double share = across.shareOf(x) * down.shareOf(y);
                    !std::isnan(at(x, y))) {
                    sum += share * at(x, y);
                    weight += share;
                }
            }
        }
        result.values.push_back(
            std::isnan(at(across.middle, down.middle)) ? NAN : static_cast<float>(sum / weight));
    });
    return result;
}

} // namespace silt
