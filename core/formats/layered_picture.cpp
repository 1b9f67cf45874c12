#include "core/formats/layered_picture.h"

#include "core/formats/picture_file.h"

namespace silt {

bool PictureLayer::shows() const
{
    return isVisible && !isReference && std::ranges::all_of(groups, &LayerGroup::isVisible);
}

double PictureLayer::shownOpacity() const
{
    double product = opacity;
    for (const LayerGroup &group : groups)
        product *= group.opacity;
    return product;
}

void PictureLayer::drawOnto(QImage &picture) const
{
    const double strength = shownOpacity();
    for (int y = 0; y < pixels.height(); ++y) {
        const auto *upper = reinterpret_cast<const QRgb *>(pixels.constScanLine(y));
        auto *lower = reinterpret_cast<QRgb *>(picture.scanLine(corner.y + y)) + corner.x;
        for (int x = 0; x < pixels.width(); ++x)
            lower[x] = blended(lower[x], upper[x], strength, mode);
    }
}

QImage LayeredPicture::flattened() const
{
    QImage picture = blankPicture(size);
    for (const PictureLayer &layer : layers) {
        if (layer.shows())
            layer.drawOnto(picture);
    }
    return picture;
}

} // namespace silt
