#include "core/mesh/pose.h"

namespace silt {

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
