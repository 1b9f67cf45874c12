#include "core/formats/blend_mode.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace silt {
namespace {

/// Red, green and blue, from 0 to 1.
using Channels = std::array<double, 3>;

Channels channelsOf(QRgb pixel)
{
    return {qRed(pixel) / 255.0, qGreen(pixel) / 255.0, qBlue(pixel) / 255.0};
}

double quotientUpToOne(double dividend, double divisor)
{
    return dividend == 0 ? 0 : (dividend >= divisor ? 1 : dividend / divisor);
}

double softLight(double lower, double upper)
{
    if (upper <= 0.5)
        return lower - (1 - 2 * upper) * lower * (1 - lower);
    const double lifted =
        lower <= 0.25 ? ((16 * lower - 12) * lower + 4) * lower : std::sqrt(lower);
    return lower + (2 * upper - 1) * (lifted - lower);
}

double mixedChannel(double lower, double upper, BlendMode mode)
{
    const auto contrast = [](double base, double light) {
        return light <= 0.5 ? 2 * base * light : 1 - 2 * (1 - base) * (1 - light);
    };
    switch (mode) {
    case BlendMode::Multiply:
        return lower * upper;
    case BlendMode::Screen:
        return lower + upper - lower * upper;
    case BlendMode::Overlay:
        return contrast(upper, lower);
    case BlendMode::Darken:
        return std::min(lower, upper);
    case BlendMode::Lighten:
        return std::max(lower, upper);
    case BlendMode::Dodge:
        return quotientUpToOne(lower, 1 - upper);
    case BlendMode::Burn:
        return 1 - quotientUpToOne(1 - lower, upper);
    case BlendMode::HardLight:
        return contrast(lower, upper);
    case BlendMode::SoftLight:
        return softLight(lower, upper);
    case BlendMode::Difference:
        return std::abs(lower - upper);
    case BlendMode::Exclusion:
        return lower + upper - 2 * lower * upper;
    case BlendMode::Add:
        return std::min(lower + upper, 1.0);
    case BlendMode::Subtract:
        return std::max(lower - upper, 0.0);
    case BlendMode::Divide:
        return quotientUpToOne(lower, upper);
    default:
        return upper;
    }
}

double luminosityOf(const Channels &colour)
{
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
}

double saturationOf(const Channels &colour)
{
    return std::ranges::max(colour) - std::ranges::min(colour);
}

/// Takes the hue, the saturation and the luminosity from a colour each.
Channels assembled(Channels hue, const Channels &saturation, const Channels &luminosity)
{
    const double least = std::ranges::min(hue);
    const double range = saturationOf(hue);
    for (double &channel : hue)
        channel = range > 0 ? (channel - least) / range * saturationOf(saturation) : 0;
    const double own = luminosityOf(hue);
    const double wanted = luminosityOf(luminosity);
    // A colour that would leave the range fades toward the grey of its luminosity.
    const double share = std::min(quotientUpToOne(wanted, own),
                                  quotientUpToOne(1 - wanted, std::ranges::max(hue) - own));
    for (double &channel : hue)
        channel = wanted + (channel - own) * share;
    return hue;
}

Channels mixedColour(const Channels &lower, const Channels &upper, BlendMode mode)
{
    switch (mode) {
    case BlendMode::Hue:
        return assembled(upper, lower, lower);
    case BlendMode::Saturation:
        return assembled(lower, upper, lower);
    case BlendMode::Colour:
        return assembled(upper, upper, lower);
    case BlendMode::Luminosity:
        return assembled(lower, lower, upper);
    default:
        return {mixedChannel(lower[0], upper[0], mode), mixedChannel(lower[1], upper[1], mode),
                mixedChannel(lower[2], upper[2], mode)};
    }
}

} // namespace

QRgb blended(QRgb lower, QRgb upper, double opacity, BlendMode mode)
{
    const double cover = qAlpha(upper) / 255.0 * opacity;
    if (cover <= 0)
        return lower;
    if (cover >= 1 && mode == BlendMode::Normal)
        return upper;
    const double beneath = qAlpha(lower) / 255.0;
    const double alpha = cover + beneath * (1 - cover);
    const Channels base = channelsOf(lower);
    const Channels own = channelsOf(upper);
    const Channels mixed = mixedColour(base, own, mode);
    // Over a translucent pixel, Aseprite gives the mixed colour more weight than the W3C's rule
    // does.
    const double weight = beneath + (1 - beneath) * beneath * cover;
    const auto channel = [&](std::size_t index) {
        const double top = own[index] + (mixed[index] - own[index]) * weight;
        return qRound(255 * (base[index] + (top - base[index]) * cover / alpha));
    };
    return qRgba(channel(0), channel(1), channel(2), qRound(255 * alpha));
}

} // namespace silt
