#pragma once

#include "core/base/maths.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace silt {

/// A position and an orientation. With all angles at zero, an object faces along X.
struct Pose
{
    glm::dvec3 position{};
    /// The angles are in degrees about X (roll), Y (yaw) and Z (pitch). Roll applies first, then
    /// pitch, then yaw.
    glm::dvec3 angles{};

    glm::dmat3 rotation() const;
    /// Returns the transform from the object's own space to the world. The scale applies first.
    glm::dmat4 matrix(double scale = 1) const;

    bool operator==(const Pose &) const = default;

    friend Pose operator+(const Pose &a, const Pose &b)
    {
        return {a.position + b.position, a.angles + b.angles};
    }
    friend Pose operator-(const Pose &a, const Pose &b)
    {
        return {a.position - b.position, a.angles - b.angles};
    }
    friend Pose operator*(const Pose &pose, double factor)
    {
        return {pose.position * factor, pose.angles * factor};
    }
};

} // namespace silt
