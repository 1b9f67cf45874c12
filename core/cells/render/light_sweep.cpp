// Light crosses the grid a row at a time, in a fixed set of directions. Each texel dims the rays
// that pass it and adds its own glow, so the cost does not depend on how many things shine.

#include "core/cells/render/light_sweep.h"

#include <cmath>
#include <span>

namespace silt::cells {
namespace {

/// This many directions cross the rows, at up to 45° to either side.
constexpr int slopeCount = 10;
/// Without a little light everywhere, rays would fade to subnormal floats, which are very slow.
constexpr float faintest = 1e-9F;

/// The parallel rays of one direction, as they leave a row. Each takes its light from the three
/// nearest in the row before, which also blurs away the streaks between directions.
class Rays
{
public:
    Rays(int index, int width, Channels light)
        : m_slope((2 * static_cast<float>(index) + 1) / slopeCount - 1)
        , m_light(width + 2 * pad, light)
        , m_next(width + 2 * pad, light)
    {
    }

    /// Returns the share of a quarter turn that this direction stands for.
    float share() const { return 1.273F / slopeCount / (1 + m_slope * m_slope); }
    float lengthPerRow() const { return std::sqrt(1 + m_slope * m_slope); }

    /// Crosses a row, which adds `source` times its emission and leaves `clarity` of what it
    /// passes.
    void cross(const Medium *medium, float source, float clarity, Channels *arrived)
    {
        // These weights have the slope as their mean, and the same variance for every slope.
        const int way = m_slope > 0 ? 1 : -1;
        const int whole = std::abs(m_slope) > 0.5F ? way : 0;
        const float part = (m_slope - static_cast<float>(whole)) * static_cast<float>(way);
        const float far = (0.25F + part * part + part) / 2 * clarity;
        const float near = far - part * clarity;
        const float middle = clarity - far - near;
        const Channels *const before = m_light.data() + pad - whole;
        Channels *const after = m_next.data() + pad;
        const auto width = std::ssize(m_light) - 2 * std::ptrdiff_t{pad};
        const auto run = [&](const auto &farLightAt) {
            for (std::ptrdiff_t x = 0; x < width; ++x) {
                const Channels light =
                    farLightAt(x) * far + before[x] * middle + before[x + way] * near;
                arrived[x] += light;
                after[x] = light * medium[x].transmission + medium[x].emission * source + faintest;
            }
        };
        if (whole == 0) {
            run([&](std::ptrdiff_t x) { return before[x - way]; });
        } else {
            // Light from two texels aside has to pass the one between.
            run([&](std::ptrdiff_t x) {
                return before[x - way]
                       * medium[std::clamp<std::ptrdiff_t>(x - way, 0, width - 1)].transmission;
            });
        }
        std::swap(m_light, m_next);
    }

    /// Takes the world to go on beyond its sides as it is at them.
    void repeatSides()
    {
        std::fill_n(m_light.begin(), pad, m_light[pad]);
        std::fill_n(m_light.rbegin(), pad, m_light.rbegin()[pad]);
    }

private:
    static constexpr int pad = 2;

    float m_slope;
    std::vector<Channels> m_light;
    std::vector<Channels> m_next;
};

bool glows(const Medium &medium)
{
    return medium.emission[0] + medium.emission[1] + medium.emission[2] > 0;
}

/// Adds the light that runs up and down the rows.
void sweepRows(const Texels<Medium> &medium, int texelCells, Texels<Channels> &arrived)
{
    constexpr float clearDistance = glowReach / 3.F;
    const auto [width, height] = medium.size();
    for (const bool isUpward : {false, true}) {
        std::vector<Rays> directions;
        for (int index = 0; index < slopeCount; ++index)
            directions.emplace_back(index, width, Channels{});
        bool hasLight = false;
        for (int count = 0; count < height; ++count) {
            const int y = isUpward ? height - 1 - count : count;
            hasLight = hasLight || std::any_of(medium.row(y), medium.row(y) + width, glows);
            for (Rays &rays : std::span(directions).first(hasLight ? slopeCount : 0)) {
                const float length = rays.lengthPerRow();
                rays.cross(medium.row(y), rays.share() * length / 4,
                           1 / (1 + length * static_cast<float>(texelCells) / clearDistance),
                           arrived.row(y));
            }
        }
    }
}

template<typename Texel>
Texels<Texel> transposed(const Texels<Texel> &texels)
{
    Texels<Texel> result({texels.size().height, texels.size().width});
    Box{{}, texels.size()}.forEach(
        [&](Point place) { result[{place.y, place.x}] = texels[place]; });
    return result;
}

} // namespace

Texels<Channels> sweepGlow(const Texels<Medium> &medium, int texelCells)
{
    Texels<Channels> sideways({medium.size().height, medium.size().width});
    if (std::none_of(medium.row(0), medium.row(0) + medium.size().area(), glows))
        return Texels<Channels>(medium.size());
    sweepRows(transposed(medium), texelCells, sideways);
    Texels<Channels> arrived = transposed(sideways);
    sweepRows(medium, texelCells, arrived);
    Box{{}, medium.size()}.forEach(
        [&](Point place) { arrived[place] += medium[place].emission / 4; });
    return arrived;
}

Texels<Channels> sweepSky(const Texels<Medium> &medium)
{
    // The sky is brightest toward the upper left, which gives shadows a direction.
    const auto brightnessAt = [](int index) {
        const float offSun = (static_cast<float>(index) + 0.5F) / slopeCount - 0.7F;
        return 1 / (1 + 30 * offSun * offSun);
    };
    float total = 0;
    for (int index = 0; index < slopeCount; ++index)
        total += brightnessAt(index);
    std::vector<Rays> directions;
    for (int index = 0; index < slopeCount; ++index)
        directions.emplace_back(index, medium.size().width,
                                Channels{} + brightnessAt(index) / total);
    Texels<Channels> arrived(medium.size());
    for (int y = 0; y < medium.size().height; ++y) {
        for (Rays &rays : directions) {
            rays.cross(medium.row(y), 0, 1, arrived.row(y));
            rays.repeatSides();
        }
    }
    return arrived;
}

} // namespace silt::cells
