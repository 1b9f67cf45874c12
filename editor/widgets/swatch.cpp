#include "editor/widgets/swatch.h"

#include <QPainter>

namespace silt {

QColor probeColourOf(std::size_t probe)
{
    constexpr std::array<QRgb, 7> colours{0x5ce1e6, 0xff8fd0, 0xb6f06a, 0xffb454,
                                          0xb39dff, 0xf5f07a, 0xe6e6e6};
    return colours[probe % colours.size()];
}

QIcon swatchOf(const Substance &substance)
{
    constexpr int grains = 6;
    constexpr int side = 72;
    const std::vector<Rgb> chequer{{34, 37, 46}, {70, 75, 88}};
    QImage texture(grains, grains, QImage::Format_RGB32);
    Random random{Seed{}};
    for (int y = 0; y < grains; ++y) {
        for (int x = 0; x < grains; ++x) {
            const std::vector<Rgb> &colours = substance.isVoid ? chequer : substance.colours;
            const int index = substance.isVoid ? (x / 2 + y / 2) % 2
                                               : random.below(static_cast<int>(colours.size()));
            texture.setPixel(x, y, colours[index].packed());
        }
    }
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128, 110), 6)); // so that white shows on white
    painter.setBrush(texture.scaled(side, side));
    painter.drawRoundedRect(pixmap.rect(), 12, 12);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace silt
