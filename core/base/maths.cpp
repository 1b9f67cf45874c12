#include "core/base/maths.h"

#include <cmath>
#include <numbers>

namespace silt {

double sine(double degrees)
{
    double angle = std::remainder(degrees, 360);
    if (std::abs(angle) > 90)
        angle = std::copysign(180, angle) - angle;
    if (std::abs(angle) == 90)
        return angle / 90;
    const double x = angle * (std::numbers::pi / 180);
    double series = 1;
    for (int order = 21; order > 1; order -= 2)
        series = 1 - series * x * x / (order * (order - 1));
    return x * series;
}

double cosine(double degrees)
{
    return sine(degrees + 90);
}

double arcTangent(double y, double x)
{
    if (y == 0)
        return x < 0 ? 180 : 0;
    if (x < 0)
        return std::copysign(180, y) - arcTangent(y, -x);
    // Halving the angle three times makes the series short.
    for (int halving = 0; halving < 3; ++halving)
        x += std::sqrt(x * x + y * y);
    const double tangent = y / x;
    double series = 0;
    for (int order = 25; order > 0; order -= 2)
        series = 1.0 / order - series * tangent * tangent;
    return 8 * tangent * series * (180 / std::numbers::pi);
}

double logarithm(double value)
{
    int exponent = 0;
    const double mantissa = 2 * std::frexp(value, &exponent);
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (int order = 37; order > 0; order -= 2)
        series = 1.0 / order + series * ratio * ratio;
    return 2 * ratio * series + (exponent - 1) * std::numbers::ln2;
}

double power(double base, double exponent)
{
    const double doublings = exponent * logarithm(base) / std::numbers::ln2;
    const double rest = (doublings - std::floor(doublings)) * std::numbers::ln2;
    double series = 1;
    for (int order = 18; order > 0; --order)
        series = 1 + series * rest / order;
    return std::ldexp(series, static_cast<int>(std::floor(doublings)));
}

} // namespace silt
