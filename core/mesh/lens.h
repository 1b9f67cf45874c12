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

    // Each gives the distance to where the ray meets something, if it does.
    std::optional<float> toPlane(glm::vec3 point, glm::vec3 normal) const;
    std::optional<float> toMesh(const Mesh &mesh, const glm::mat4 &transform) const;
};

/// A view in perspective from somewhere around a target, with Y up.
struct Lens
{
    static constexpr float steepestPitch = 90;

    glm::vec3 target{};
    /// Pixels a unit, at the target's distance.
    float zoom = 1;
    /// Degrees. At 0 it looks along −Z, with X to the right.
    float yaw = 25;
    /// Degrees above the level of the target.
    float pitch = 32;
    Size viewport{1, 1};

    /// Aims at a box from as near as shows all of it.
    void frame(const Bounds &bounds);

    /// Its columns point right, up and back toward the eye.
    glm::mat3 axes() const;
    float distance() const;
    glm::vec3 eye() const { return target + axes()[2] * distance(); }
    /// To OpenGL's clip space.
    glm::mat4 matrix() const;

    /// Pixels a unit, for something that far from the eye.
    float zoomAt(float range) const { return zoom * distance() / range; }
    /// From the upper left. Nothing for a point behind the eye.
    std::optional<glm::vec2> pixelOf(glm::vec3 point) const;
    Ray rayThrough(glm::vec2 pixel) const;
    /// It may be wrong in saying yes.
    bool sees(const Bounds &bounds) const;

    bool operator==(const Lens &) const = default;
};

} // namespace silt
