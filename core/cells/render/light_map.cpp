#include "core/cells/render/light_map.h"

#include <cmath>

namespace silt::cells {
namespace {

/// The light that a lamp of brightness 1 adds to all the rays that cross it, times their width in
/// cells.
constexpr float lampPower = 620;
/// Light soaks this many cells into what is opaque before it has halved, or only its skin would
/// show.
constexpr float soakDistance = 7;
/// A liquid reaches half of its greatest darkness at this depth, in cells.
constexpr float halfDarkDepth = 45;
constexpr float greatestDarkness = 0.64F;
constexpr float brightestGlow = 3.6F;
constexpr float brightestHaze = 0.62F;

/// Spreads light from each texel into its opaque neighbours, but never out of them again.
void soak(const Texels<Medium> &medium, int texelCells, Texels<Channels> &light)
{
    const int width = medium.size().width;
    const int height = medium.size().height;
    const float straight = 1 / (1 + static_cast<float>(texelCells) / soakDistance * 0.8F);
    const float slanting = 1 / (1 + static_cast<float>(texelCells) / soakDistance * 1.2F);
    for (const int way : {1, -1}) {
        for (int y = way > 0 ? 0 : height - 1; y >= 0 && y < height; y += way) {
            const Medium *const texels = medium.row(y);
            const Channels *const before = light.row(std::clamp(y - way, 0, height - 1));
            Channels *const row = light.row(y);
            Channels last{};
            for (int x = way > 0 ? 0 : width - 1; x >= 0 && x < width; last = row[x], x += way) {
                const float opaqueness = texels[x].opaqueness();
                if (opaqueness < 0.5F)
                    continue;
                const Channels corners =
                    greaterOf(before[std::max(x - 1, 0)], before[std::min(x + 1, width - 1)]);
                const Channels own = greaterOf(
                    row[x],
                    greaterOf(before[x] * straight, corners * slanting) * opaqueness + 1e-9F);
                row[x] = greaterOf(own, last * (straight * opaqueness));
            }
        }
    }
}

/// Returns the depth of liquid in cells. It is handed down through solids, and evened out along
/// each row, so that what floats or sinks leaves no stripe beneath it.
Texels<float> depthsIn(const Texels<Medium> &medium, int texelCells)
{
    const auto [width, height] = medium.size();
    Texels<float> depths(medium.size());
    for (int y = 0; y < height; ++y) {
        const Medium *const texels = medium.row(y);
        float *const row = depths.row(y);
        for (int x = 0; x < width; ++x) {
            const float filled =
                std::min(2 * (texels[x].liquidShare() + texels[x].solidShare()), 1.F);
            row[x] = (y > 0 ? depths.row(y - 1)[x] * filled : 0)
                     + texels[x].liquidShare() * static_cast<float>(texelCells);
        }
        const auto evenOut = [&](int x, int from) {
            row[x] += (row[from] - row[x]) * texels[from].liquidShare()
                      * (row[from] > row[x] ? 0.6F : 0.3F);
        };
        for (int x = 1; x < width; ++x)
            evenOut(x, x - 1);
        for (int x = width - 1; x > 0; --x)
            evenOut(x - 1, x);
    }
    return depths;
}

/// Returns how bright an amount of light looks, from 0 to 1. Like a screen it goes by the square
/// root, except near zero, and the brightest channel holds the others back, which keeps the hue.
Channels brightnessOf(Channels light)
{
    const Channels toe = light + 0.015F;
    const Channels seen =
        light
        / Channels{std::sqrt(toe[0]), std::sqrt(toe[1]), std::sqrt(toe[2]), std::sqrt(toe[3])};
    return seen / (1 + 0.8F * std::max({seen[0], seen[1], seen[2]}) + 0.2F * seen);
}

} // namespace

std::vector<SceneObject> shiningLamps(const ObjectLayer &layer, const PlayState *play)
{
    std::vector<SceneObject> lamps;
    const Wiring wiring(layer);
    for (std::size_t index = 0; layer.isVisible && index < layer.objects.size(); ++index) {
        const SceneObject &lamp = layer.objects[index];
        if (lamp.type == SceneObject::Type::Lamp
            && (play ? play->isPowered(layer, wiring, index) : lamp.inputs.empty()))
            lamps.push_back(lamp);
    }
    return lamps;
}

void addLamps(std::span<const SceneObject> lamps, const TexelGrid &grid, Texels<Medium> &medium)
{
    for (const SceneObject &lamp : lamps) {
        const Box cells = Box{lamp.box.corner - grid.corner, lamp.box.size};
        const Box inside =
            cells & Box{{}, {medium.size().width * grid.cells, medium.size().height * grid.cells}};
        if (inside.isEmpty())
            continue;
        const Channels perCell = lightOf(lamp.colour)
                                 * (lampPower * static_cast<float>(lamp.brightness)
                                    / static_cast<float>(cells.size.area() * grid.cells));
        const auto texelOf = [&](Point cell) {
            return Point{cell.x / grid.cells, cell.y / grid.cells};
        };
        Box::spanning(texelOf(inside.corner), texelOf(inside.end() - Point{1, 1}))
            .forEach([&](Point texel) {
                const Box part = cells & Box{texel * grid.cells, {grid.cells, grid.cells}};
                medium[texel].emission += perCell * static_cast<float>(part.size.area());
            });
    }
}

Texels<Light> lightIn(const Texels<Medium> &medium, int texelCells, const Scenery &scenery,
                      const SkyBorder &border)
{
    const Channels day = channelsOf(scenery.daylightColour) * static_cast<float>(scenery.daylight);
    const auto shadows = static_cast<float>(scenery.shadows);
    Texels<Channels> sky = scenery.daylight * scenery.shadows > 0 ? sweepSky(medium, border)
                                                                  : Texels<Channels>(medium.size());
    const Texels<Channels> inAir = sweepGlow(medium, texelCells);
    Texels<Channels> glow = inAir;
    soak(medium, texelCells, sky);
    soak(medium, texelCells, glow);
    const Texels<float> depths = depthsIn(medium, texelCells);

    Texels<Light> light(medium.size());
    Box{{}, medium.size()}.forEach([&](Point place) {
        const Channels daylight = day * (1 - shadows + shadows * sky[place]);
        // The eye adapts: a fire that fills a cave with light hardly shows at noon.
        const float sensitivity = 1 - 0.72F * day[1];
        Channels factor =
            (daylight + brightnessOf(glow[place] * 0.5F) * (brightestGlow * sensitivity))
            * (Light::unit / 255.F);
        factor[3] = greatestDarkness * depths[place] / (depths[place] + halfDarkDepth);
        const Channels air = brightnessOf(inAir[place]);
        const Channels haze =
            air * (std::max({air[0], air[1], air[2]}) * brightestHaze * sensitivity);
        light[place] = {pixelOf(factor), pixelOf(haze) & colourMask};
    });
    return light;
}

} // namespace silt::cells
