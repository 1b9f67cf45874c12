#include "core/cells/render/gas_cloud.h"

namespace silt::cells {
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

/// Calls `cover(index, colour)` for each open pixel of the piece that a cloud reaches.
template<typename Cover>
void forEachClouded(const Cloud &cloud, Pixel (*colourOf)(Channels), const Neighbourhood &looks,
                    const Cover &cover)
{
    constexpr float faintest = 0.0004F;
    constexpr Box shown{{cloudMargin - 1, cloudMargin - 1}, {pieceSide / 2 + 2, pieceSide / 2 + 2}};
    CloudPlane<Pixel> colours; // NOLINT(*-member-init): what is read is filled at once
    shown.forEach([&](Point texel) {
        const Channels density = cloud.density[texel.y * cloudSide + texel.x];
        colours[texel.y * cloudSide + texel.x] = density[3] > faintest ? colourOf(density) : 0;
    });
    for (int y = 0; y < pieceSide; ++y) {
        const Pixel *const near = &colours[(cloudMargin + y / 2) * cloudSide + cloudMargin - 1];
        const Pixel *const far = near + (y % 2 == 0 ? -cloudSide : cloudSide);
        std::array<Pixel, shown.size.width> row; // NOLINT(*-member-init): filled at once
        for (int x = 0; x < shown.size.width; ++x)
            row[x] = mixed(near[x], far[x], 64);
        const Look *const own = looks.at({0, y});
        for (int x = 0; x < pieceSide; ++x) {
            if (const Pixel middle = row[1 + x / 2]; middle != 0 && own[x].isOpen())
                cover(y * pieceSide + x, mixed(middle, row[x / 2 + x % 2 * 2], 64));
        }
    }
}

} // namespace

void coverWithGases(const Neighbourhood &looks, Surfaces &surfaces)
{
    Cloud smoke;
    Cloud flames;
    CloudPlane<float> openness; // NOLINT(*-member-init): filled at once
    openness.fill(1);
    for (int y = 0; y < Neighbourhood::side; ++y) {
        const Look *const row = looks.at(Point{0, y} - Point{1, 1} * Neighbourhood::margin);
        for (int x = 0; x < Neighbourhood::side; ++x) {
            const Look &look = row[x];
            const int texel = y / 2 * cloudSide + x / 2;
            if (look.matter != Matter::Gas) {
                openness[texel] = std::max(openness[texel] - (look.isOpen() ? 0 : 0.5F), 0.F);
                continue;
            }
            Cloud &cloud = look.isFlame() ? flames : smoke;
            const Channels colour = channelsOf(look.colour, 1);
            cloud.density[texel] +=
                (look.isFlame() ? deepened(colour) * (static_cast<float>(look.glow) / 200) : colour)
                * (static_cast<float>(look.opacity) / (4 * 255));
            cloud.isEmpty = false;
        }
    }
    if (!smoke.isEmpty) {
        blur(smoke.density, openness, {0.56F, 0.56F, 0.56F});
        forEachClouded(smoke, smokeOf, looks, [&](int index, Pixel colour) {
            surfaces.cover(index, {colour & colourMask, colour & alphaMask},
                           in256ths(alphaOf(colour)));
        });
    }
    if (!flames.isEmpty) {
        blur(flames.density, openness, {0.25F, 0.55F, 0.3F});
        forEachClouded(flames, flameOf, looks, [&](int index, Pixel colour) {
            surfaces.cover(index, {0, colour & colourMask}, in256ths(alphaOf(colour)));
        });
    }
}

} // namespace silt::cells
