#pragma once

#include "core/clouds/formats/picture/instances.h"
#include "core/mesh/raster_target.h"
#include "core/mesh/rasteriser.h"

#include <glm/gtc/type_precision.hpp>

namespace silt::clouds {

/// Shades for a `RasterTarget`. It has to match `cloud.frag`.
class CloudShader
{
public:
    /// The columns hold the colour, the normal in eye space, and the shares.
    using Varying = glm::mat3x4;

    struct Pixel
    {
        Rgb colour;
        glm::u8vec3 normal{}; ///< as a normal map holds it
        bool takesOutline = false;
    };

    CloudShader(const Perspective &perspective, std::span<const Flame> flames)
        : m_axes(perspective.axes())
        , m_sun(sunDirection() * m_axes)
        , m_glint(glm::normalize(m_sun + glm::vec3(0, 0, 1)))
        , m_glow(flames, perspective)
    {
    }

    Varying atVertex(const Shading &shading, glm::vec3 normal) const
    {
        const auto &[water, fire, unlit, clear] = shading.patterns;
        return {glm::vec4(shading.dark.red, shading.dark.green, shading.dark.blue, 0),
                glm::vec4(normal * m_axes, 0), glm::vec4(water, fire, unlit, clear) / 255.F};
    }

    std::optional<Pixel> atPixel(const Varying &varying, Point place) const
    {
        const glm::vec4 shares = varying[2];
        if (shares[ClearShare] > thresholdAt(place))
            return std::nullopt;
        const glm::vec3 paint = varying[0];
        const glm::vec3 normal = varying[1] / std::max(glm::length(varying[1]), 1e-6F);
        const float glow =
            shares[FireShare] > 0.02F ? m_glow.at(glm::vec2(place.x, place.y) + 0.5F) : 0;
        // A fire that turns into something else burns longest where it glows most.
        const float burning = shares[FireShare] + 1.5F * glow;
        const bool isLit = burning + shares[UnlitShare] <= 0.6F;
        glm::vec3 colour = paint;
        if (isLit)
            colour = shares[WaterShare] > 0.5F ? water(paint, normal) : cel(paint, normal);
        else if (burning > shares[UnlitShare])
            colour = fire(paint, glow);
        return Pixel{rgbOf(colour + 0.01F), normal * 127.5F + 127.99F,
                     isLit && shares[ClearShare] < 1 / 32.F};
    }

private:
    /// Bayer's pattern of 4 × 4 decides which pixels of something half clear are left out.
    static float thresholdAt(Point place)
    {
        const int mixed = place.x ^ place.y;
        const int rank = (mixed & 1) << 3 | (place.y & 1) << 2 | (mixed & 2) | (place.y & 2) >> 1;
        return (static_cast<float>(rank) + 0.5F) / 16;
    }

    /// Each layer of fire adds its own colour, as light does, so its hue holds up to the white
    /// core.
    static glm::vec3 fire(glm::vec3 paint, float glow)
    {
        if (glow < 0.05F)
            return paint * glm::mix(glm::vec3(0.6F), glm::vec3(0.85F), paint / 255.F);
        const float layers = glow < 0.17F ? 1 : (glow < 0.38F ? 2.4F : (glow < 0.68F ? 5.5F : 14));
        const glm::vec3 light =
            glm::max(paint, 0.08F * std::max({paint.r, paint.g, paint.b})) / 255.F;
        return 255.F * (1.F - glm::pow(glm::max(1.F - light, 1e-6F), glm::vec3(layers)));
    }

    glm::vec3 cel(glm::vec3 paint, glm::vec3 normal) const
    {
        const float light = glm::dot(normal, m_sun);
        return paint
               * (light > 0.25F ? (light > 0.72F ? 1.08F : 0.92F)
                                : (light > -0.2F ? 0.72F : 0.55F));
    }

    /// Water adds a glint of the sun, and reflects the sky at grazing angles.
    glm::vec3 water(glm::vec3 paint, glm::vec3 normal) const
    {
        const glm::vec3 banded = cel(paint, normal);
        if (glm::dot(normal, m_glint) > 0.985F)
            return glm::mix(banded, glm::vec3(255), 0.85F);
        return normal.z < 0.33F ? glm::mix(banded, {190, 230, 255}, 0.4F) : banded;
    }

    glm::mat3 m_axes;
    glm::vec3 m_sun;
    glm::vec3 m_glint;
    Glow m_glow;
};

} // namespace silt::clouds
