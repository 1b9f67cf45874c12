#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace silt {

// Of degrees. Unlike those of the standard library, these give the same bits on every machine.
double sine(double degrees);
double cosine(double degrees);

/// Where a thing is, and how it is turned. Unturned, it faces along X.
struct Pose
{
    glm::dvec3 position{};
    /// Degrees about X (roll), Y (yaw) and Z (pitch). It rolls first, then pitches, then yaws.
    glm::dvec3 angles{};

    glm::dmat3 rotation() const;
    /// From the thing's own space, after scaling it.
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
