#include "editor/terrain/drawing/patterns.h"

#include "core/base/geometry.h"
#include "core/base/random.h"

#include <glm/glm.hpp>

namespace silt::terrain {
namespace {

constexpr int side = 256;

/// Returns the random numbers for a square of a grid that repeats with the picture.
Random randomAt(Point square, int squares)
{
    return Random(Seed{}).at(squares, square.x & (squares - 1), square.y & (squares - 1));
}

double share(Random &&random)
{
    return random.below(1024) / 1023.0;
}

/// Interpolates smoothly between random values at the corners of a grid. `place` runs from 0 to 1.
double noise(glm::dvec2 place, int squares)
{
    const glm::ivec2 first = glm::floor(place * static_cast<double>(squares));
    const glm::dvec2 part =
        glm::smoothstep(0.0, 1.0, glm::fract(place * static_cast<double>(squares)));
    const auto row = [&](int y) {
        return glm::mix(share(randomAt({first.x, y}, squares)),
                        share(randomAt({first.x + 1, y}, squares)), part.x);
    };
    return glm::mix(row(first.y), row(first.y + 1), part.y);
}

/// Each pebble has a shade of its own, and darkens toward its edge.
double pebbles(glm::dvec2 place)
{
    constexpr int squares = 16;
    const glm::dvec2 scaled = place * double{squares};
    double nearest = 9;
    double second = 9;
    double shade = 0;
    Box{{static_cast<int>(scaled.x) - 1, static_cast<int>(scaled.y) - 1}, {3, 3}}.forEach(
        [&](Point square) {
            const Random random = randomAt(square, squares);
            const double distance = glm::distance(
                scaled, glm::dvec2(square.x + share(random.at(1)), square.y + share(random.at(2))));
            second = std::min(second, std::max(distance, nearest));
            if (distance < nearest) {
                nearest = distance;
                shade = share(random.at(3));
            }
        });
    return (0.35 + 0.65 * shade) * glm::smoothstep(0.0, 0.25, second - nearest);
}

} // namespace

QImage patternPicture()
{
    QImage picture(side, side, QImage::Format_RGBA8888);
    Box{{}, {side, side}}.forEach([&](Point pixel) {
        const glm::dvec2 place = glm::dvec2(pixel.x, pixel.y) / double{side};
        const glm::dvec2 layer(0, place.y + 0.04 * noise(place, 4));
        const glm::dvec4 values(0.6 * noise(place, side) + 0.4 * noise(place, 64), pebbles(place),
                                0.5 * noise(place, 8) + 0.3 * noise(place, 16)
                                    + 0.2 * noise(place, 32),
                                0.6 * noise(layer, 16) + 0.4 * noise(layer, 64));
        for (int channel = 0; channel < 4; ++channel)
            picture.scanLine(pixel.y)[4 * pixel.x + channel] = qRound(255 * values[channel]);
    });
    return picture;
}

} // namespace silt::terrain
