#pragma once

#include "core/base/geometry.h"
#include "core/mesh/mesh.h"

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <optional>

namespace silt {

struct Ray
{
    glm::vec3 origin{};
    glm::vec3 direction{}; ///< of length 1

    glm::vec3 at(float distance) const { return origin + direction * distance; }

    // Each returns the distance along the ray to the hit, or nothing if the ray misses.
    std::optional<float> toPlane(glm::vec3 point, glm::vec3 normal) const;
    std::optional<float> toMesh(const Mesh &mesh, const glm::mat4 &transform) const;
};

/// A view from somewhere around a target, with Y up.
struct Perspective
{
    static constexpr float maxPitch = 90;

    glm::vec3 target{};
    /// The zoom is in pixels per unit, at the target's distance.
    float zoom = 1;
    /// The yaw is in degrees. At 0 the eye looks along −Z, with X to the right.
    float yaw = 25;
    /// The pitch is in degrees above the level of the target.
    float pitch = 32;
    Size viewport{1, 1};
    /// The eye's distance, in heights of the picture. The default gives a field of view of 32°.
    float focalLength = 1.75F;
    /// The rays are then parallel, and whatever lies twice as far as the target is left out.
    bool isOrthographic = false;

    /// Aims at a box, from the nearest distance that shows all of it.
    void frame(const Bounds &bounds);

    /// The columns of the result point right, up, and back toward the eye.
    glm::mat3 axes() const;
    float distance() const;
    glm::vec3 eye() const { return target + axes()[2] * distance(); }
    /// Returns the transform from the world to OpenGL's clip space.
    glm::mat4 matrix() const;

    /// Returns the pixels per unit at a distance `range` from the eye.
    float zoomAt(float range) const { return isOrthographic ? zoom : zoom * distance() / range; }
    float nearLimit() const { return distance() / 32; }
    /// Pixels count from the upper left. Returns nothing for a point behind the eye.
    std::optional<glm::vec2> pixelOf(glm::vec3 point) const;
    Ray rayThrough(glm::vec2 pixel) const;
    /// The test is conservative: it may return true for a box that is out of view.
    bool sees(const Bounds &bounds) const;

    bool operator==(const Perspective &) const = default;
};

} // namespace silt
