#include "core/cells/formats/transparency.h"

#include "core/cells/render/piece_looks.h"

namespace silt::cells {
namespace {

/// Returns the most transparent pixel, of at least an opacity, that gives a colour over another.
QRgb unblended(Rgb shown, Rgb behind, int opacity)
{
    const std::array<std::pair<int, int>, 3> channels{
        {{shown.red, behind.red}, {shown.green, behind.green}, {shown.blue, behind.blue}}};
    for (const auto &[own, other] : channels) {
        if (own != other)
            opacity = std::max(opacity, divideRoundingUp(255 * std::abs(own - other),
                                                         own > other ? 255 - other : other));
    }
    const auto channel = [&](std::size_t index) {
        const auto &[own, other] = channels[index];
        return other + (own - other) * 255 / opacity;
    };
    return qRgba(channel(0), channel(1), channel(2), opacity);
}

} // namespace

void removeBackground(QImage &picture, const CellSnapshot &world, const Scenery &scenery)
{
    constexpr int cloudRadius = 5;
    const Box whole{{}, world.setup.size};
    std::vector<std::uint8_t> leastOpacities(whole.size.area());
    const auto keep = [&](Point cell, const Look &look) {
        const bool isGas = look.matter == Matter::Gas;
        (Box{cell, {1, 1}}.shrunk(isGas ? -cloudRadius : 0) & whole).forEach([&](Point near) {
            std::uint8_t &least = leastOpacities[whole.indexOf(near)];
            least = std::max<std::uint8_t>(least, isGas ? 1 : look.opacity);
        });
    };
    const Appearance appearance(world.setup, scenery.tints);
    const LookReader reader(appearance, world.state, 1);
    reader.forEachLook(keep);
    for (const Speck &speck : specksOf(world.setup, world.state, appearance, 1))
        keep(speck.pixel, speck.look);

    const Rgb behind = brightened(background, nearest(100 * std::sqrt(scenery.daylight)));
    auto *const pixels = reinterpret_cast<QRgb *>(picture.bits());
    for (std::size_t index = 0; index < leastOpacities.size(); ++index)
        pixels[index] = leastOpacities[index] == 0
                            ? 0
                            : unblended(Rgb::unpack(pixels[index]), behind, leastOpacities[index]);
}

} // namespace silt::cells
