#include "core/terrain/formats/picture/look.h"

namespace silt::terrain {
namespace {

Shading shadingOf(Texture texture)
{
    switch (texture) {
    case Texture::Grains:
        return {.patterns = {150, 0, 50, 0}};
    case Texture::Pebbles:
        return {.gloss = 20, .patterns = {40, 255, 30, 0}};
    case Texture::Lumps:
        return {.patterns = {110, 110, 110, 0}};
    case Texture::Slick:
        return {.gloss = 130, .patterns = {20, 0, 230, 0}};
    case Texture::Crystals:
        return {.gloss = 25, .sparkle = 255, .patterns = {90, 0, 110, 0}};
    case Texture::Bands:
        break;
    }
    return {.gloss = 12, .patterns = {70, 30, 130, 170}};
}

} // namespace

Box Look::shownArea(Size world, const Perspective &perspective) const
{
    const Box whole{{}, world};
    if (!cut)
        return whole;
    const bool isAlongX = cut->axis == Cut::Axis::X;
    const int columns = isAlongX ? world.width : world.height;
    const int at = std::min(static_cast<int>(cut->share * columns), columns - 1);
    const bool keepsStart = perspective.axes()[2][isAlongX ? 0 : 2] >= 0;
    const int first = keepsStart ? 0 : at;
    const int end = keepsStart ? at + 1 : columns;
    return isAlongX ? Box::between({first, 0}, {end, world.height})
                    : Box::between({0, first}, {world.width, end});
}

Shadings::Shadings(const MaterialTable &materials)
{
    m_each.fill({.dark = {52, 54, 61}, .light = {66, 69, 77}, .patterns = {0, 0, 120, 0}});
    std::ranges::transform(materials.all(), m_each.begin(), [](const Material &material) {
        Shading shading = shadingOf(material.texture);
        shading.dark = material.dark;
        shading.light = material.light;
        return shading;
    });
    std::ranges::transform(materials.all(), m_isFixed.begin(),
                           [](const Material &material) { return !material.repose; });
}

} // namespace silt::terrain
