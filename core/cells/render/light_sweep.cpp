// Light crosses the grid a row at a time, in a fixed set of directions. Each texel dims the rays
// that pass it and adds its own glow, so the cost does not depend on how many things shine.

#include "core/cells/render/light_sweep.h"

#include <cmath>
#include <span>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/render/light_sweep.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

// These are plain loops, which Highway has the compiler vectorise for each instruction set.
HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

/// This many directions cross the rows, at up to 45° to either side.
constexpr int slopeCount = 10;
/// Without a little light everywhere, rays would fade to subnormal floats, which are very slow.
constexpr float faintest = 1e-9F;

/// A row or a column of the grid, with clear air beyond each end.
struct Line
{
    static constexpr std::ptrdiff_t channels = 4;

    explicit Line(int texels)
        : transmission(texels + 2, Channels{1, 1, 1, 0})
        , emission(texels)
        , arrived(texels)
    {
    }

    std::vector<Channels> transmission;
    std::vector<Channels> emission;
    std::vector<Channels> arrived;
};

float *floatsOf(Channels &first)
{
    return reinterpret_cast<float *>(&first);
}

/// The parallel rays of one direction, as they leave a row. Each takes its light from the three
/// nearest in the row before, which also blurs away the streaks between directions.
class Rays
{
public:
    Rays(int index, int width, Channels light)
        : m_slope((2 * static_cast<float>(index) + 1) / slopeCount - 1)
        , m_open(light)
        , m_light(width + 2 * pad, light)
        , m_next(width + 2 * pad, light)
    {
    }

    /// Returns the share of a quarter turn that this direction stands for.
    float share() const { return 1.273F / slopeCount / (1 + m_slope * m_slope); }
    float lengthPerRow() const { return std::sqrt(1 + m_slope * m_slope); }

    /// Crosses a row, which adds `source` times its emission and leaves `clarity` of what it
    /// passes.
    void cross(Line &line, float source, float clarity)
    {
        // These weights have the slope as their mean, and the same variance for every slope.
        const int way = m_slope > 0 ? 1 : -1;
        const int whole = std::abs(m_slope) > 0.5F ? way : 0;
        const float part = (m_slope - static_cast<float>(whole)) * static_cast<float>(way);
        const float far = (0.25F + part * part + part) / 2 * clarity;
        const float near = far - part * clarity;
        const float middle = clarity - far - near;
        const std::ptrdiff_t aside = way * Line::channels;
        const float *const before = floatsOf(m_light[pad - whole]);
        float *const HWY_RESTRICT after = floatsOf(m_next[pad]);
        const float *const transmission = floatsOf(line.transmission[1]);
        const float *const emission = floatsOf(line.emission[0]);
        float *const HWY_RESTRICT arrived = floatsOf(line.arrived[0]);
        // Light from two texels aside has to pass the one between.
        const float between = whole != 0 ? far : 0;
        const std::ptrdiff_t count = std::ssize(line.arrived) * Line::channels;
        for (std::ptrdiff_t at = 0; at < count; ++at) {
            const float light =
                before[at - aside] * (far - between + between * transmission[at - aside])
                + before[at] * middle + before[at + aside] * near;
            arrived[at] += light;
            after[at] = light * transmission[at] + emission[at] * source + faintest;
        }
        std::swap(m_light, m_next);
    }

    /// Scales the light of each ray before it has crossed anything.
    void dim(std::span<const Channels> shares)
    {
        for (std::size_t x = 0; x < shares.size(); ++x)
            m_light[pad + x] *= shares[x];
    }

    void enterFromSides(const SkyBorder &border, std::size_t row)
    {
        std::fill_n(m_light.begin(), pad,
                    border.left.empty() ? m_light[pad] : border.left[row] * m_open);
        std::fill_n(m_light.rbegin(), pad,
                    border.right.empty() ? m_light.rbegin()[pad] : border.right[row] * m_open);
    }

private:
    static constexpr int pad = 2;

    float m_slope;
    Channels m_open; ///< the light of a ray that nothing has dimmed
    std::vector<Channels> m_light;
    std::vector<Channels> m_next;
};

bool glows(const Medium &medium)
{
    return medium.emission[0] + medium.emission[1] + medium.emission[2] > 0;
}

/// Crosses the grid line by line, from the side that `way` points away from, and adds the light to
/// `arrived`. `cross(line, hasGlowed)` is told whether anything has glowed so far.
template<typename Cross>
void sweep(const Texels<Medium> &medium, Point way, Texels<Channels> &arrived, const Cross &cross)
{
    const auto [width, height] = medium.size();
    const std::ptrdiff_t along = way.x == 0 ? 1 : width;
    const int length = way.x == 0 ? width : height;
    Line line(length);
    bool hasGlowed = false;
    for (Point first{way.x < 0 ? width - 1 : 0, way.y < 0 ? height - 1 : 0};
         medium.size().contains(first); first = first + way) {
        for (int index = 0; index < length; ++index) {
            const Medium &texel = (&medium[first])[index * along];
            line.transmission[index + 1] = texel.transmission;
            line.emission[index] = texel.emission;
            line.arrived[index] = (&arrived[first])[index * along];
            hasGlowed = hasGlowed || glows(texel);
        }
        cross(line, hasGlowed);
        for (int index = 0; index < length; ++index)
            (&arrived[first])[index * along] = line.arrived[index];
    }
}

} // namespace

void followGlow(const Texels<Medium> &medium, int texelCells, Texels<Channels> &arrived)
{
    constexpr float clearDistance = glowReach / 3.F;
    if (std::none_of(medium.row(0), medium.row(0) + medium.size().area(), glows))
        return;
    Box{{}, medium.size()}.forEach(
        [&](Point place) { arrived[place] = medium[place].emission / 4; });
    for (const Point way : {Point{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
        std::vector<Rays> directions;
        directions.reserve(slopeCount);
        for (int index = 0; index < slopeCount; ++index)
            directions.emplace_back(index, way.x == 0 ? medium.size().width : medium.size().height,
                                    Channels{});
        sweep(medium, way, arrived, [&](Line &line, bool hasGlowed) {
            for (Rays &rays : std::span(directions).first(hasGlowed ? slopeCount : 0)) {
                const float length = rays.lengthPerRow();
                rays.cross(line, rays.share() * length / 4,
                           1 / (1 + length * static_cast<float>(texelCells) / clearDistance));
            }
        });
    }
}

void followSky(const Texels<Medium> &medium, const SkyBorder &border, Texels<Channels> &arrived)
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
    directions.reserve(slopeCount);
    for (int index = 0; index < slopeCount; ++index)
        directions
            .emplace_back(index, medium.size().width, Channels{} + brightnessAt(index) / total)
            .dim(border.top);
    std::size_t row = 0;
    sweep(medium, {0, 1}, arrived, [&](Line &line, bool /*hasGlowed*/) {
        for (Rays &rays : directions) {
            rays.enterFromSides(border, row);
            rays.cross(line, 0, 1);
        }
        ++row;
    });
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(followGlow);
HWY_EXPORT(followSky);

Texels<Channels> sweepGlow(const Texels<Medium> &medium, int texelCells)
{
    Texels<Channels> arrived(medium.size());
    HWY_DYNAMIC_DISPATCH(followGlow)(medium, texelCells, arrived);
    return arrived;
}

Texels<Channels> sweepSky(const Texels<Medium> &medium, const SkyBorder &border)
{
    Texels<Channels> arrived(medium.size());
    HWY_DYNAMIC_DISPATCH(followSky)(medium, border, arrived);
    return arrived;
}

} // namespace silt::cells
#endif
