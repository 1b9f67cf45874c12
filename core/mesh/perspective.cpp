#include "core/mesh/perspective.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

namespace silt {

std::optional<float> Ray::toPlane(glm::vec3 point, glm::vec3 normal) const
{
    const float approach = glm::dot(direction, normal);
    const float distance =
        std::abs(approach) > 1e-4F ? glm::dot(point - origin, normal) / approach : -1;
    return distance > 0 ? std::optional(distance) : std::nullopt;
}

std::optional<float> Ray::toMesh(const Mesh &mesh, const glm::mat4 &transform) const
{
    const glm::mat4 inward = glm::inverse(transform);
    const glm::vec3 start = inward * glm::vec4(origin, 1);
    const glm::vec3 step = inward * glm::vec4(direction, 0);
    std::optional<float> nearest;
    for (const auto &[a, b, c] : mesh.triangles) {
        const glm::mat3 sides(mesh.points[b] - mesh.points[a], mesh.points[c] - mesh.points[a],
                              -step);
        if (glm::determinant(sides) == 0)
            continue;
        const glm::vec3 hit = glm::inverse(sides) * (start - mesh.points[a]);
        if (hit.x >= 0 && hit.y >= 0 && hit.x + hit.y <= 1 && hit.z > 0)
            nearest = std::min(hit.z, nearest.value_or(hit.z));
    }
    return nearest;
}

void Perspective::frame(const Bounds &bounds)
{
    constexpr float margin = 1.06F;
    const float reach = focalLength * static_cast<float>(viewport.height);
    const glm::vec2 half = glm::vec2(viewport.width, viewport.height) / (2 * margin * reach);
    target = bounds.centre();
    float needed = 1;
    for (const glm::vec3 &corner : bounds.corners()) {
        const glm::vec3 seen = (corner - target) * axes();
        needed = std::max(needed,
                          seen.z + std::max(std::abs(seen.x) / half.x, std::abs(seen.y) / half.y));
    }
    zoom = reach / needed;
}

glm::mat3 Perspective::axes() const
{
    const float round = glm::radians(yaw);
    const float up = glm::radians(pitch);
    const glm::vec3 right(std::cos(round), 0, -std::sin(round));
    const glm::vec3 back(std::sin(round) * std::cos(up), std::sin(up),
                         std::cos(round) * std::cos(up));
    return {right, glm::cross(back, right), back};
}

float Perspective::distance() const
{
    return focalLength * static_cast<float>(viewport.height) / zoom;
}

glm::mat4 Perspective::matrix() const
{
    glm::mat4 view(glm::transpose(axes()));
    view[3] = glm::vec4(-eye() * axes(), 1);
    if (isOrthographic) {
        // Depth changes at the rate that it has at the target in a view in perspective.
        const glm::vec2 half = glm::vec2(viewport.width, viewport.height) / (2 * zoom);
        return glm::ortho(-half.x, half.x, -half.y, half.y,
                          distance() * (2 - distance() / nearLimit()), 2 * distance())
               * view;
    }
    return glm::infinitePerspective(2 * std::atan(0.5F / focalLength),
                                    static_cast<float>(viewport.width)
                                        / static_cast<float>(viewport.height),
                                    nearLimit())
           * view;
}

std::optional<glm::vec2> Perspective::pixelOf(glm::vec3 point) const
{
    const glm::vec3 seen = (point - eye()) * axes();
    if (seen.z > -nearLimit())
        return std::nullopt;
    return glm::vec2(viewport.width, viewport.height) / 2.F
           + glm::vec2(seen.x, -seen.y) * zoomAt(-seen.z);
}

Ray Perspective::rayThrough(glm::vec2 pixel) const
{
    const glm::vec2 offset = (pixel - glm::vec2(viewport.width, viewport.height) / 2.F) / zoom;
    if (isOrthographic)
        return {eye() + axes() * glm::vec3(offset.x, -offset.y, 0), -axes()[2]};
    return {eye(), glm::normalize(axes() * glm::vec3(offset.x, -offset.y, -distance()))};
}

bool Perspective::sees(const Bounds &bounds) const
{
    const glm::mat4 toClip = matrix();
    glm::vec4 maxInside(-1);
    for (const glm::vec3 &corner : bounds.corners()) {
        const glm::vec4 clip = toClip * glm::vec4(corner, 1);
        maxInside = glm::max(maxInside, clip.w + glm::vec4(clip.x, -clip.x, clip.y, -clip.y));
    }
    return std::min({maxInside.x, maxInside.y, maxInside.z, maxInside.w}) >= 0;
}

} // namespace silt
