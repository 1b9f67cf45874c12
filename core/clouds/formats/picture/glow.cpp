#include "core/clouds/formats/picture/glow.h"

#include <algorithm>

namespace silt::clouds {
namespace {

// These three bound the work.
constexpr std::size_t maxFlames = 20'000;
constexpr float pointsInARange = 6;
constexpr float maxSide = 384;
/// A fire with less than this much heat along any line has no white core.
constexpr float minPeak = 3;
/// The heat at which the thickest part of a fire has its full glow.
constexpr float youth = 0.85F;

/// Returns the flames that are in view, with their places and ranges in pixels.
std::vector<Flame> projected(std::span<const Flame> flames, const Perspective &perspective)
{
    const glm::vec2 end(perspective.viewport.width, perspective.viewport.height);
    const glm::vec3 eye = perspective.eye();
    const glm::vec3 back = perspective.axes()[2];
    const std::size_t stride = flames.size() / maxFlames + 1;
    std::vector<Flame> seen;
    for (std::size_t index = 0; index < flames.size(); index += stride) {
        const auto &[place, range, heat] = flames[index];
        const std::optional<glm::vec2> pixel = perspective.pixelOf(place);
        if (!pixel)
            continue;
        const float reach = range * perspective.zoomAt(glm::dot(eye - place, back));
        if (glm::distance(*pixel, glm::clamp(*pixel, glm::vec2(0), end)) < reach)
            seen.push_back({{*pixel, 0}, reach, heat});
    }
    return seen;
}

} // namespace

Glow::Glow(std::span<const Flame> flames, const Perspective &perspective)
{
    const std::vector<Flame> seen = projected(flames, perspective);
    if (seen.empty())
        return;
    Bounds bounds;
    for (const Flame &flame : seen) {
        bounds.include(flame.place - flame.range);
        bounds.include(flame.place + flame.range);
    }
    spacing = std::max(bounds.high.z / pointsInARange,
                       std::max(bounds.extent().x, bounds.extent().y) / maxSide);
    origin = glm::vec2(bounds.low) - spacing;
    const glm::ivec2 counts = glm::ivec2(glm::vec2(bounds.extent()) / spacing) + 4;
    size = {counts.x, counts.y};
    values.assign(size.area(), 0);
    // The peak leaves heat out, so that a fire cools as it ages.
    std::vector<float> thicknesses(values.size());
    const Box grid{{}, size};
    for (const Flame &flame : seen) {
        const glm::vec2 centre = (glm::vec2(flame.place) - origin) / spacing;
        const float range = std::max(flame.range / spacing, 1.F);
        const glm::ivec2 first = glm::ceil(centre - range);
        const glm::ivec2 last = glm::floor(centre + range);
        (Box::spanning({first.x, first.y}, {last.x, last.y}) & grid).forEach([&](Point point) {
            const glm::vec2 offset = (glm::vec2(point.x, point.y) - centre) / range;
            const float rest = std::max(1 - glm::dot(offset, offset), 0.F);
            values[grid.indexOf(point)] += rest * rest * rest * flame.heat;
            thicknesses[grid.indexOf(point)] += rest * rest * rest;
        });
    }
    const float peak = std::max(youth * std::ranges::max(thicknesses), minPeak);
    for (float &value : values)
        value /= peak;
}

float Glow::at(glm::vec2 pixel) const
{
    const glm::vec2 place = glm::clamp((pixel - origin) / spacing, glm::vec2(0),
                                       glm::vec2(size.width - 1, size.height - 1));
    const glm::ivec2 first = place;
    const glm::ivec2 next = glm::min(first + 1, glm::ivec2(size.width - 1, size.height - 1));
    const glm::vec2 share = place - glm::vec2(first);
    const auto along = [&](int row) {
        return glm::mix(values[row * size.width + first.x], values[row * size.width + next.x],
                        share.x);
    };
    return glm::mix(along(first.y), along(next.y), share.y);
}

} // namespace silt::clouds
