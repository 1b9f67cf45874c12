#include "core/mesh/rasteriser.h"

#include <cmath>

namespace silt {
namespace {

struct Lit
{
    glm::vec4 clip{};
    glm::vec3 colour{};

    /// How far it is in front of the near plane.
    float clearance() const { return clip.z + clip.w; }
};

struct Projected
{
    glm::vec2 pixel{};
    float nearness = 0; ///< the reciprocal of depth, which is linear across the picture
    glm::vec3 colour{};
};

class Target
{
public:
    Target(const Lens &lens, std::span<std::uint32_t> pixels)
        : m_size(lens.viewport)
        , m_dotScale(dotWidth * lens.zoomAt(1))
        , m_pixels(pixels)
        , m_nearness(pixels.size())
    {
    }

    void draw(const Prop &prop, const glm::mat4 &toClip)
    {
        m_isGhost = prop.isGhost;
        const glm::mat4 matrix = toClip * prop.transform;
        const glm::mat3 turn = glm::mat3(prop.transform) / glm::length(prop.transform[0]);
        const glm::vec3 sun = sunDirection() * turn;
        const glm::vec3 up = glm::vec3(0, 1, 0) * turn;
        const auto lit = [&](const Vertex &vertex) {
            const Rgb colour = vertex.finish.colour();
            const float light = 0.42F + 0.12F * glm::dot(vertex.normal, up)
                                + 0.68F * std::max(glm::dot(vertex.normal, sun), 0.F);
            return Lit{matrix * glm::vec4(vertex.position, 1),
                       glm::min(glm::vec3(colour.red, colour.green, colour.blue) * light, 255.F)};
        };
        m_corners.resize(prop.model->vertices.size());
        std::ranges::transform(prop.model->vertices, m_corners.begin(), lit);
        for (const auto &[a, b, c] : prop.model->triangles)
            drawTriangle({m_corners[a], m_corners[b], m_corners[c]});
        for (const Vertex &dot : prop.model->dots)
            drawDot(lit(dot));
    }

private:
    Projected projected(const Lit &corner) const
    {
        const float nearness = 1 / corner.clip.w;
        return {(glm::vec2(corner.clip.x, -corner.clip.y) * nearness + 1.F)
                    * glm::vec2(m_size.width, m_size.height) / 2.F,
                nearness, corner.colour};
    }

    void drawTriangle(const std::array<Lit, 3> &corners)
    {
        std::array<Projected, 4> kept;
        int count = 0;
        for (int index = 0; index < 3; ++index) {
            const Lit &from = corners[index];
            const Lit &to = corners[(index + 1) % 3];
            if (from.clearance() >= 0)
                kept[count++] = projected(from);
            if ((from.clearance() >= 0) != (to.clearance() >= 0)) {
                const float share = from.clearance() / (from.clearance() - to.clearance());
                kept[count++] = projected(
                    {glm::mix(from.clip, to.clip, share), glm::mix(from.colour, to.colour, share)});
            }
        }
        for (int last = 2; last < count; ++last)
            fill({kept[0], kept[last - 1], kept[last]});
    }

    /// The first pixel whose centre is at or beyond a coordinate.
    static int pixelFrom(float coordinate, int limit)
    {
        return static_cast<int>(
            std::ceil(std::clamp(coordinate - 0.5F, 0.F, static_cast<float>(limit))));
    }

    void fill(std::array<Projected, 3> corners)
    {
        const Projected first = corners[0];
        const glm::vec2 u = corners[1].pixel - first.pixel;
        const glm::vec2 v = corners[2].pixel - first.pixel;
        const float area = u.x * v.y - u.y * v.x;
        if (!(area < 0))
            return;
        const glm::vec4 origin(first.colour, first.nearness);
        const glm::vec4 alongU =
            (glm::vec4(corners[1].colour, corners[1].nearness) - origin) / area;
        const glm::vec4 alongV =
            (glm::vec4(corners[2].colour, corners[2].nearness) - origin) / area;
        const glm::vec4 perX = alongU * v.y - alongV * u.y;
        const glm::vec4 perY = alongV * u.x - alongU * v.x;

        std::array points{corners[0].pixel, corners[1].pixel, corners[2].pixel};
        std::ranges::sort(points, {}, [](glm::vec2 point) { return point.y; });
        const auto [top, middle, bottom] = points;
        const int end = pixelFrom(bottom.y, m_size.height);
        for (int y = pixelFrom(top.y, m_size.height); y < end; ++y) {
            const float centre = static_cast<float>(y) + 0.5F;
            // From the upper end, so that two triangles agree on the edge between them.
            const auto crossing = [centre](glm::vec2 from, glm::vec2 to) {
                return from.x + (to.x - from.x) * (centre - from.y) / (to.y - from.y);
            };
            const float one = crossing(top, bottom);
            const float other =
                centre < middle.y ? crossing(top, middle) : crossing(middle, bottom);
            const int left = pixelFrom(std::min(one, other), m_size.width);
            const int right = pixelFrom(std::max(one, other), m_size.width);
            glm::vec4 value = origin + perY * (centre - first.pixel.y)
                              + perX * (static_cast<float>(left) + 0.5F - first.pixel.x);
            for (int x = left; x < right; ++x, value += perX)
                plot({x, y}, value);
        }
    }

    void drawDot(const Lit &dot)
    {
        if (dot.clearance() < 0)
            return;
        const auto [pixel, nearness, colour] = projected(dot);
        const float radius = std::clamp(m_dotScale * nearness, 1.F, widestDot) / 2;
        const auto cornerAt = [this](glm::vec2 place) {
            return Point{pixelFrom(place.x, m_size.width), pixelFrom(place.y, m_size.height)};
        };
        const glm::vec4 value(colour, nearness);
        Box::between(cornerAt(pixel - radius), cornerAt(pixel + radius)).forEach([&](Point at) {
            plot(at, value);
        });
    }

    void plot(Point at, const glm::vec4 &colourAndNearness)
    {
        const std::size_t index = Box{{}, m_size}.indexOf(at);
        if (colourAndNearness.w <= m_nearness[index] || (m_isGhost && (at.x + at.y) % 2 == 0))
            return;
        m_nearness[index] = colourAndNearness.w;
        const glm::ivec3 colour = glm::clamp(glm::ivec3(colourAndNearness), 0, 255);
        m_pixels[index] = 0xff000000 | colour.r << 16 | colour.g << 8 | colour.b;
    }

    Size m_size;
    float m_dotScale;
    std::span<std::uint32_t> m_pixels;
    std::vector<float> m_nearness;
    std::vector<Lit> m_corners;
    bool m_isGhost = false;
};

} // namespace

glm::vec3 sunDirection()
{
    return glm::normalize(glm::vec3(-0.72F, 0.6F, 0.34F));
}

void rasterise(std::span<const Prop> props, const Lens &lens, std::span<std::uint32_t> pixels)
{
    Target target(lens, pixels);
    for (const Prop &prop : props)
        target.draw(prop, lens.matrix());
}

} // namespace silt
