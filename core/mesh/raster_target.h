#pragma once

#include "core/mesh/lens.h"
#include "core/mesh/model.h"

#include <algorithm>
#include <span>

namespace silt {

/// How many units wide a dot is drawn, within limits in pixels.
constexpr float dotWidth = 0.55F;
constexpr float widestDot = 12;
constexpr float widestBall = 200;

/// Draws props into pixels of 0xAARRGGBB, row after row, as many as the lens's viewport has.
///
/// `Shader::atVertex(finish, normal)` gives a `Shader::Varying`, which is blended across a
/// triangle, and `Shader::atPixel(varying)` a colour up to 255.
template<typename Shader>
class RasterTarget
{
public:
    RasterTarget(const Lens &lens, Shader shader, std::span<std::uint32_t> pixels)
        : m_lens(lens)
        , m_shader(std::move(shader))
        , m_pixels(pixels)
        , m_nearness(pixels.size())
    {
    }

    /// For each pixel, the reciprocal of its depth. 0 where there is nothing.
    std::span<const float> nearness() const { return m_nearness; }

    void draw(const Prop &prop)
    {
        m_isGhost = prop.isGhost;
        const glm::mat4 matrix = m_lens.matrix() * prop.transform;
        const float scale = glm::length(glm::vec3(prop.transform[0]));
        const glm::mat3 turn = glm::mat3(prop.transform) / scale;
        const auto cornerOf = [&](const Vertex &vertex) {
            return Corner{matrix * glm::vec4(vertex.position, 1),
                          m_shader.atVertex(vertex.finish, turn * vertex.normal)};
        };
        m_corners.resize(prop.model->vertices.size());
        std::ranges::transform(prop.model->vertices, m_corners.begin(), cornerOf);
        for (const auto &[a, b, c] : prop.model->triangles)
            drawTriangle({m_corners[a], m_corners[b], m_corners[c]});
        for (const Vertex &dot : prop.model->dots) {
            if (const Corner corner = cornerOf(dot); corner.clearance() >= 0)
                drawDot(projected(corner), dot.finish, prop.model->ballRadius * scale);
        }
    }

private:
    using Varying = typename Shader::Varying;

    struct Corner
    {
        glm::vec4 clip{};
        Varying varying{};

        /// How far it is in front of the near plane.
        float clearance() const { return clip.z + clip.w; }
    };

    struct Projected
    {
        glm::vec2 pixel{};
        float nearness = 0; ///< unlike depth, it is linear across the picture
        Varying varying{};
    };

    /// A value across a triangle.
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
        const float nearness = 1 / corner.clip.w;
        const glm::vec2 size(m_lens.viewport.width, m_lens.viewport.height);
        return {(glm::vec2(corner.clip.x, -corner.clip.y) * nearness + 1.F) * size / 2.F, nearness,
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
        const Size size = m_lens.viewport;
        for (int y = pixelFrom(top.y, size.height), end = pixelFrom(bottom.y, size.height); y < end;
             ++y) {
            const float centre = static_cast<float>(y) + 0.5F;
            // From the upper end, so that two triangles agree on the edge between them.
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

    /// A square, or a ball if it has a radius.
    void drawDot(const Projected &dot, const Finish &finish, float ballRadius)
    {
        const bool isBall = ballRadius > 0;
        const float width = (isBall ? 2 * ballRadius : dotWidth) * m_lens.zoomAt(1) * dot.nearness;
        const float radius =
            std::clamp(width, isBall ? 1.5F : 1.F, isBall ? widestBall : widestDot) / 2;
        const auto cornerAt = [this](glm::vec2 place) {
            return Point{pixelFrom(place.x, m_lens.viewport.width),
                         pixelFrom(place.y, m_lens.viewport.height)};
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
                            finish, m_axes * glm::vec3(offset.x, -offset.y, std::sqrt(rest)));
                    });
            });
    }

    void plot(Point at, float nearness, const auto &varyingOf)
    {
        const std::size_t index = Box{{}, m_lens.viewport}.indexOf(at);
        if (nearness <= m_nearness[index] || (m_isGhost && (at.x + at.y) % 2 == 0))
            return;
        m_nearness[index] = nearness;
        const glm::ivec3 colour = glm::clamp(glm::ivec3(m_shader.atPixel(varyingOf())), 0, 255);
        m_pixels[index] = 0xff000000 | colour.r << 16 | colour.g << 8 | colour.b;
    }

    Lens m_lens;
    glm::mat3 m_axes = m_lens.axes();
    Shader m_shader;
    std::span<std::uint32_t> m_pixels;
    std::vector<float> m_nearness;
    std::vector<Corner> m_corners;
    bool m_isGhost = false;
};

} // namespace silt
