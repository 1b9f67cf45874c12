#include "core/mesh/pose.h"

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
    for (int power = 21; power > 1; power -= 2)
        series = 1 - series * x * x / (power * (power - 1));
    return x * series;
}

double cosine(double degrees)
{
    return sine(degrees + 90);
}

glm::dmat3 Pose::rotation() const
{
    const glm::dvec3 s{sine(angles.x), sine(angles.y), sine(angles.z)};
    const glm::dvec3 c{cosine(angles.x), cosine(angles.y), cosine(angles.z)};
    const glm::dmat3 roll{1, 0, 0, 0, c.x, s.x, 0, -s.x, c.x};
    const glm::dmat3 yaw{c.y, 0, -s.y, 0, 1, 0, s.y, 0, c.y};
    const glm::dmat3 pitch{c.z, s.z, 0, -s.z, c.z, 0, 0, 0, 1};
    return yaw * pitch * roll;
}

glm::dmat4 Pose::matrix(double scale) const
{
    glm::dmat4 result(rotation() * scale);
    result[3] = glm::dvec4(position, 1);
    return result;
}

} // namespace silt
