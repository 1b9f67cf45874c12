#include "core/cells/render/gas_cloud.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/render/gas_cloud.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

// These are plain loops, which Highway has the compiler vectorise for each instruction set.
HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

/// Gases are blurred at half the resolution.
constexpr int cloudSide = Neighbourhood::side / 2;
constexpr int cloudMargin = Neighbourhood::margin / 2;

template<typename Value>
using CloudPlane = std::array<Value, std::size_t{cloudSide} * cloudSide>;

/// Colours times their amounts, with the amount as the fourth channel.
struct Cloud
{
    CloudPlane<Channels> density{};
    bool isEmpty = true;
};

/// The share of a density that carries over to the next texel.
struct Spread
{
    float sideways = 0;
    float up = 0;
    float down = 0;
};

/// Blurs with a kernel that falls off exponentially, and that stops where `openness` is zero.
void blur(CloudPlane<Channels> &density, const CloudPlane<float> &openness, Spread spread)
{
    const auto carry = [&](int to, int from, float share) {
        density[to] += (density[from] - density[to]) * (share * openness[from]);
    };
    for (int index = cloudSide; index < std::ssize(density); ++index)
        carry(index, index - cloudSide, spread.down);
    for (int index = (cloudSide - 1) * cloudSide; index-- > 0;)
        carry(index, index + cloudSide, spread.up);
    // Whole columns go at once, as each step along a row has to wait for the one before.
    for (const int way : {1, -1}) {
        for (int count = 1; count < cloudSide; ++count) {
            const int x = way > 0 ? count : cloudSide - 1 - count;
            for (int y = cloudMargin - 1; y <= cloudSide - cloudMargin; ++y)
                carry(y * cloudSide + x, y * cloudSide + x - way, spread.sideways);
        }
    }
}

/// Returns a colour that has been multiplied by its alpha.
Pixel smokeOf(Channels density)
{
    constexpr float thickening = 11;
    constexpr float greatestOpacity = 0.8F;
    return pixelOf(density * (greatestOpacity * thickening / (1 + thickening * density[3])));
}

/// Weakens all but the strongest of a flame's colours, since they come back as it thickens.
Channels deepened(Channels colour)
{
    const float strongest = std::max({colour[0], colour[1], colour[2], 0.01F});
    const Channels shares = colour / strongest;
    Channels deep = colour * shares * (0.45F + 0.55F * shares * shares * shares * shares);
    deep[3] = 1;
    return deep;
}

/// Each colour saturates by itself, so a flame turns from red through yellow to white as it
/// thickens.
Pixel flameOf(Channels density)
{
    const Channels light = density * 9;
    Channels shown = 1 - 1 / (1 + light + light * light);
    shown[3] = std::max({shown[0], shown[1], shown[2]});
    return pixelOf(shown);
}

/// `asSurface(colour)` says how a colour, which has been multiplied by its alpha, takes light.
template<typename ColourOf, typename AsSurface>
void coverWithCloud(const Cloud &cloud, const ColourOf &colourOf, const AsSurface &asSurface,
                    Surfaces &surfaces)
{
    constexpr float faintest = 0.0004F;
    constexpr int shownSide = pieceSide / 2 + 2;
    // NOLINTNEXTLINE(*-member-init): filled at once
    std::array<std::array<Pixel, pieceSide>, shownSide> rows;
    for (int y = 0; y < shownSide; ++y) {
        const Channels *const density =
            &cloud.density[(y + cloudMargin - 1) * cloudSide + cloudMargin - 1];
        std::array<Pixel, shownSide> colours; // NOLINT(*-member-init): filled at once
        for (int x = 0; x < shownSide; ++x)
            colours[x] = density[x][3] > faintest ? colourOf(density[x]) : 0;
        for (std::size_t x = 0; x < pieceSide / 2; ++x) {
            rows[y][2 * x] = mixed(colours[x + 1], colours[x], 64);
            rows[y][2 * x + 1] = mixed(colours[x + 1], colours[x + 2], 64);
        }
    }
    for (int y = 0; y < pieceSide; ++y) {
        const auto &near = rows[y / 2 + 1];
        const auto &far = rows[y / 2 + y % 2 * 2];
        for (int x = 0; x < pieceSide; ++x) {
            const Pixel colour = mixed(near[x], far[x], 64);
            surfaces.cover(y * pieceSide + x, asSurface(colour), in256ths(alphaOf(colour)));
        }
    }
}

void addGas(const Look &look, int texel, Cloud &cloud)
{
    const Channels colour = channelsOf(look.colour, 1);
    cloud.density[texel] +=
        (look.isFlame() ? deepened(colour) * (static_cast<float>(look.glow) / 200) : colour)
        * (static_cast<float>(look.opacity) / (4 * 255));
    cloud.isEmpty = false;
}

} // namespace

void drawGases(const Neighbourhood &looks, Surfaces &surfaces)
{
    Cloud smoke;
    Cloud flames;
    CloudPlane<float> openness; // NOLINT(*-member-init): filled at once
    for (int texel = 0; texel < std::ssize(openness); ++texel) {
        const Look *const first = looks.at(
            (Point{texel % cloudSide, texel / cloudSide} - Point{cloudMargin, cloudMargin}) * 2);
        int closed = 0;
        for (const int offset : {0, 1, Neighbourhood::side, Neighbourhood::side + 1}) {
            const Look &look = first[offset];
            closed += look.isOpen() ? 0 : 1;
            if (look.matter == Matter::Gas)
                addGas(look, texel, look.isFlame() ? flames : smoke);
        }
        openness[texel] = static_cast<float>(std::max(2 - closed, 0)) / 2;
    }
    if (!smoke.isEmpty) {
        blur(smoke.density, openness, {0.56F, 0.56F, 0.56F});
        coverWithCloud(
            smoke, [](Channels density) { return smokeOf(density); },
            [](Pixel colour) { return Surface{colour & colourMask, colour & alphaMask}; },
            surfaces);
    }
    if (!flames.isEmpty) {
        blur(flames.density, openness, {0.25F, 0.55F, 0.3F});
        coverWithCloud(
            flames, [](Channels density) { return flameOf(density); },
            [](Pixel colour) { return Surface{0, colour & colourMask}; }, surfaces);
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(drawGases);

void coverWithGases(const Neighbourhood &looks, Surfaces &surfaces)
{
    HWY_DYNAMIC_DISPATCH(drawGases)(looks, surfaces);
}

} // namespace silt::cells
#endif
