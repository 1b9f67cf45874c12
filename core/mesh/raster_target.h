#pragma once

#include "core/mesh/model.h"
#include "core/mesh/perspective.h"

#include <algorithm>
#include <span>

namespace silt {

/// A dot is drawn this many units wide. The two limits that follow are in pixels.
constexpr float dotWidth = 0.55F;
constexpr float maxDotWidth = 12;
constexpr float maxBallWidth = 200;

/// Clamps each channel to a byte.
inline Rgb rgbOf(glm::vec3 channels)
{
    const glm::vec<3, std::uint8_t> bytes = glm::clamp(glm::ivec3(channels), 0, 255);
    return {bytes.r, bytes.g, bytes.b};
}

/// Draws instances into pixels, row after row, as many as the perspective's viewport has.
///
/// `Shader::atVertex(shading, normal)` returns a `Shader::Varying`, which is blended across a
/// triangle. `Shader::atPixel(varying, place)` returns a `Shader::Pixel`, or nothing for a hole.
template<typename Shader>
class RasterTarget
{
public:
    using Pixel = typename Shader::Pixel;

    RasterTarget(const Perspective &perspective, Shader shader, std::span<Pixel> pixels)
        : m_perspective(perspective)
        , m_shader(std::move(shader))
        , m_pixels(pixels)
        , m_nearness(pixels.size())
    {
    }

    /// Returns the reciprocal of each pixel's depth, or 0 where nothing was drawn.
    std::span<const float> nearness() const { return m_nearness; }

    void draw(const ModelInstance &instance)
    {
        m_isGhost = instance.isGhost;
        const glm::mat4 matrix = m_perspective.matrix() * instance.transform;
        const float scale = glm::length(glm::vec3(instance.transform[0]));
        const glm::mat3 turn = glm::mat3(instance.transform) / scale;
        const auto cornerOf = [&](const Vertex &vertex) {
            return Corner{matrix * glm::vec4(vertex.position, 1),
                          m_shader.atVertex(vertex.shading, turn * vertex.normal)};
        };
        m_corners.resize(instance.model->vertices.size());
        std::ranges::transform(instance.model->vertices, m_corners.begin(), cornerOf);
        for (const auto &[a, b, c] : instance.model->triangles)
            drawTriangle({m_corners[a], m_corners[b], m_corners[c]});
        for (const Vertex &dot : instance.model->dots) {
            if (const Corner corner = cornerOf(dot); corner.clearance() >= 0)
                drawDot(projected(corner), dot.shading, instance.model->ballRadius * scale);
        }
    }

private:
    using Varying = typename Shader::Varying;

    struct Corner
    {
        glm::vec4 clip{};
        Varying varying{};

        /// Returns how far the corner is in front of the near plane.
        float clearance() const { return clip.z + clip.w; }
    };

    struct Projected
    {
        glm::vec2 pixel{};
        float nearness = 0; ///< unlike depth, it is linear across the picture
        Varying varying{};
    };

    /// A value that varies linearly across a triangle.
    template<typename Value>
    struct Slope
    {
        Value origin;
        Value perX;
        Value perY;

        Value at(glm::vec2 offset) const { return origin + perX * offset.x + perY * offset.y; }
    };

    Projected projected(const Corner &corner) const
    {
        const float perW = 1 / corner.clip.w;
        const float nearness =
            m_perspective.isOrthographic ? (1 - corner.clip.z) / (2 * m_nearLimit) : perW;
        const glm::vec2 size(m_perspective.viewport.width, m_perspective.viewport.height);
        return {(glm::vec2(corner.clip.x, -corner.clip.y) * perW + 1.F) * size / 2.F, nearness,
                corner.varying};
    }

    void drawTriangle(const std::array<Corner, 3> &corners)
    {
        std::array<Projected, 4> kept;
        int count = 0;
        for (int index = 0; index < 3; ++index) {
            const Corner &from = corners[index];
            const Corner &to = corners[(index + 1) % 3];
            if (from.clearance() >= 0)
                kept[count++] = projected(from);
            if ((from.clearance() >= 0) != (to.clearance() >= 0)) {
                const float share = from.clearance() / (from.clearance() - to.clearance());
                kept[count++] = projected({glm::mix(from.clip, to.clip, share),
                                           from.varying + (to.varying - from.varying) * share});
            }
        }
        for (int last = 2; last < count; ++last)
            fill(kept[0], kept[last - 1], kept[last]);
    }

    /// The first pixel whose centre is at or beyond a coordinate.
    static int pixelFrom(float coordinate, int limit)
    {
        return static_cast<int>(
            std::ceil(std::clamp(coordinate - 0.5F, 0.F, static_cast<float>(limit))));
    }

    void fill(const Projected &first, const Projected &second, const Projected &third)
    {
        const glm::vec2 u = second.pixel - first.pixel;
        const glm::vec2 v = third.pixel - first.pixel;
        const float area = u.x * v.y - u.y * v.x;
        if (!(area < 0))
            return;
        const auto slopeOf = [&]<typename Value>(Value Projected::*member) {
            const Value alongU = (second.*member - first.*member) / area;
            const Value alongV = (third.*member - first.*member) / area;
            return Slope<Value>{first.*member, alongU * v.y - alongV * u.y,
                                alongV * u.x - alongU * v.x};
        };
        const Slope<float> nearness = slopeOf(&Projected::nearness);
        const Slope<Varying> varying = slopeOf(&Projected::varying);

        std::array points{first.pixel, second.pixel, third.pixel};
        std::ranges::sort(points, {}, [](glm::vec2 point) { return point.y; });
        const auto [top, middle, bottom] = points;
        const Size size = m_perspective.viewport;
        for (int y = pixelFrom(top.y, size.height), end = pixelFrom(bottom.y, size.height); y < end;
             ++y) {
            const float centre = static_cast<float>(y) + 0.5F;
            // Each edge is followed from its upper end, so that the two triangles at it agree.
            const auto crossing = [centre](glm::vec2 from, glm::vec2 to) {
                return from.x + (to.x - from.x) * (centre - from.y) / (to.y - from.y);
            };
            const float one = crossing(top, bottom);
            const float other =
                centre < middle.y ? crossing(top, middle) : crossing(middle, bottom);
            for (int x = pixelFrom(std::min(one, other), size.width),
                     right = pixelFrom(std::max(one, other), size.width);
                 x < right; ++x) {
                const glm::vec2 offset =
                    glm::vec2(static_cast<float>(x) + 0.5F, centre) - first.pixel;
                plot({x, y}, nearness.at(offset), [&] { return varying.at(offset); });
            }
        }
    }

    /// Draws a square, or a ball if `ballRadius` is above 0.
    void drawDot(const Projected &dot, const Shading &shading, float ballRadius)
    {
        const bool isBall = ballRadius > 0;
        const float width =
            (isBall ? 2 * ballRadius : dotWidth) * m_perspective.zoomAt(1 / dot.nearness);
        const float radius =
            std::clamp(width, isBall ? 1.5F : 1.F, isBall ? maxBallWidth : maxDotWidth) / 2;
        const auto cornerAt = [this](glm::vec2 place) {
            return Point{pixelFrom(place.x, m_perspective.viewport.width),
                         pixelFrom(place.y, m_perspective.viewport.height)};
        };
        Box::between(cornerAt(dot.pixel - radius), cornerAt(dot.pixel + radius))
            .forEach([&](Point at) {
                const glm::vec2 offset = (glm::vec2(at.x, at.y) + 0.5F - dot.pixel) / radius;
                const float rest = 1 - glm::dot(offset, offset);
                if (!isBall)
                    plot(at, dot.nearness, [&] { return dot.varying; });
                else if (rest >= 0)
                    plot(at, dot.nearness, [&] {
                        return m_shader.atVertex(
                            shading, m_axes * glm::vec3(offset.x, -offset.y, std::sqrt(rest)));
                    });
            });
    }

    void plot(Point at, float nearness, const auto &varyingOf)
    {
        const std::size_t index = Box{{}, m_perspective.viewport}.indexOf(at);
        if (nearness <= m_nearness[index] || (m_isGhost && (at.x + at.y) % 2 == 0))
            return;
        if (const std::optional<Pixel> pixel = m_shader.atPixel(varyingOf(), at)) {
            m_nearness[index] = nearness;
            m_pixels[index] = *pixel;
        }
    }

    Perspective m_perspective;
    glm::mat3 m_axes = m_perspective.axes();
    float m_nearLimit = m_perspective.nearLimit();
    Shader m_shader;
    std::span<Pixel> m_pixels;
    std::vector<float> m_nearness;
    std::vector<Corner> m_corners;
    bool m_isGhost = false;
};

} // namespace silt
