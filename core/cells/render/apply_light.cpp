#include "core/cells/render/apply_light.h"

#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/render/apply_light.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

// These are plain loops, which Highway has the compiler vectorise for each instruction set.
HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

using PixelRow = std::array<Pixel, pieceSide>;
using ByteRow = std::array<std::uint8_t, sizeof(PixelRow)>;

struct LightRow
{
    PixelRow factor;
    PixelRow haze;
};

/// Returns how far a pixel lies from the middle of one texel toward the next, in 256ths. Pixels
/// count from the middle of the texel before the piece.
unsigned shareAt(int pixel, int side)
{
    return (2 * (pixel & (side - 1)) + 1) * 128 >> std::countr_zero(static_cast<unsigned>(side));
}

LightRow stretched(const Light *texels, int side)
{
    LightRow before; // NOLINT(*-member-init): filled at once
    LightRow after;  // NOLINT(*-member-init)
    const int shift = std::countr_zero(static_cast<unsigned>(side));
    for (int x = 0; x < pieceSide; ++x) {
        const Light *const pair = texels + ((x + side / 2) >> shift);
        before.factor[x] = pair[0].factor;
        before.haze[x] = pair[0].haze;
        after.factor[x] = pair[1].factor;
        after.haze[x] = pair[1].haze;
    }
    for (int x = 0; x < pieceSide; ++x) {
        before.factor[x] = mixed(before.factor[x], after.factor[x], shareAt(x + side / 2, side));
        before.haze[x] = mixed(before.haze[x], after.haze[x], shareAt(x + side / 2, side));
    }
    return before;
}

// The loops below take a row as bytes, in 16 bits, so that the compiler can vectorise them.

const std::uint8_t *bytesOf(const Pixel *row)
{
    return reinterpret_cast<const std::uint8_t *>(row);
}

PixelRow between(const PixelRow &upper, const PixelRow &lower, std::uint16_t share)
{
    ByteRow bytes; // NOLINT(*-member-init): filled at once
    const auto rest = static_cast<std::uint16_t>(256 - share);
    for (std::size_t index = 0; index < bytes.size(); ++index)
        bytes[index] = static_cast<std::uint16_t>(bytesOf(upper.data())[index] * rest
                                                  + bytesOf(lower.data())[index] * share)
                       >> 8;
    return std::bit_cast<PixelRow>(bytes);
}

void lightRow(const Pixel *lit, const Pixel *unlit, const LightRow &light, Pixel *pixels)
{
    const auto inEachColour = [](unsigned share) { return share | share << 8 | share << 16; };
    PixelRow darkness; // NOLINT(*-member-init): filled at once
    PixelRow haziness; // NOLINT(*-member-init)
    for (int x = 0; x < pieceSide; ++x) {
        darkness[x] = inEachColour(
            static_cast<std::uint16_t>(alphaOf(lit[x]) * alphaOf(light.factor[x])) >> 8);
        haziness[x] = inEachColour(alphaOf(unlit[x]));
    }
    ByteRow bytes; // NOLINT(*-member-init): filled at once
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        const auto at = [index](const Pixel *row) -> std::uint16_t { return bytesOf(row)[index]; };
        const auto product = [](int first, int second) {
            return static_cast<std::uint16_t>(first * second);
        };
        // What is pale gains little from a light above one, or it would lose all its detail.
        const auto usual =
            std::min<std::int16_t>(static_cast<std::int16_t>(at(light.factor.data())), Light::unit);
        const auto headroom = static_cast<std::uint16_t>(255 - (product(at(lit), at(lit)) >> 8));
        const auto factor = static_cast<std::uint16_t>(
            usual + (product(at(light.factor.data()) - usual, headroom) >> 8));
        const auto bright = std::min<std::int16_t>(
            static_cast<std::int16_t>(product(at(lit), factor) / Light::unit + at(unlit)), 255);
        const auto shown =
            static_cast<std::uint16_t>(bright - (product(bright, at(darkness.data())) >> 8));
        const auto haze =
            static_cast<std::uint16_t>(product(at(light.haze.data()), at(haziness.data())) >> 8);
        // Haze brightens what is dark, and does not burn out what is bright.
        bytes[index] = static_cast<std::uint8_t>(shown + (product(haze, 255 - shown) >> 8));
    }
    std::ranges::transform(std::bit_cast<PixelRow>(bytes), pixels,
                           [](Pixel pixel) { return pixel | alphaMask; });
}

} // namespace

void lightPiece(const Surfaces &surfaces, const Texels<Light> &light, Pixel *pixels,
                std::ptrdiff_t stride)
{
    const int side = pieceSide / (light.size().width - 2);
    LightRow upper = stretched(light.row(0), side);
    LightRow lower = stretched(light.row(1), side);
    for (int y = 0; y < pieceSide; ++y) {
        const int fromMiddle = y + side / 2;
        if (fromMiddle % side == 0)
            upper = std::exchange(lower, stretched(light.row(fromMiddle / side + 1), side));
        const auto share = static_cast<std::uint16_t>(shareAt(fromMiddle, side));
        const int first = y * pieceSide;
        lightRow(
            &surfaces.lit[first], &surfaces.unlit[first],
            {between(upper.factor, lower.factor, share), between(upper.haze, lower.haze, share)},
            pixels + y * stride);
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(lightPiece);

void applyLight(const Surfaces &surfaces, const Texels<Light> &light, Pixel *pixels,
                std::ptrdiff_t stride)
{
    HWY_DYNAMIC_DISPATCH(lightPiece)(surfaces, light, pixels, stride);
}

void copyUnlit(const Surfaces &surfaces, Pixel *pixels, std::ptrdiff_t stride)
{
    for (int y = 0; y < pieceSide; ++y) {
        for (int x = 0; x < pieceSide; ++x) {
            const auto [lit, unlit] = surfaces.at(y * pieceSide + x);
            pixels[y * stride + x] = ((lit & colourMask) + (unlit & colourMask)) | alphaMask;
        }
    }
}

} // namespace silt::cells
#endif
