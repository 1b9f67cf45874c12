#include "core/mesh/rasteriser.h"

#include "core/mesh/raster_target.h"

namespace silt {
namespace {

struct Daylight
{
    using Varying = glm::vec3;
    using Pixel = std::uint32_t;

    glm::vec3 sun = sunDirection();

    Varying atVertex(const Shading &shading, glm::vec3 normal) const
    {
        const Rgb colour = shading.colour();
        const float light = 0.42F + 0.12F * normal.y + 0.68F * std::max(glm::dot(normal, sun), 0.F);
        return glm::vec3(colour.red, colour.green, colour.blue) * light;
    }

    static std::optional<Pixel> atPixel(Varying colour, Point /*place*/)
    {
        return rgbOf(colour).packed();
    }
};

} // namespace

glm::vec3 sunDirection()
{
    return glm::normalize(glm::vec3(-0.72F, 0.6F, 0.34F));
}

void rasterise(std::span<const ModelInstance> instances, const Perspective &perspective,
               std::span<std::uint32_t> pixels)
{
    RasterTarget target(perspective, Daylight(), pixels);
    for (const ModelInstance &instance : instances)
        target.draw(instance);
}

} // namespace silt
