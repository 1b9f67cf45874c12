#include "core/cells/formats/thumbnails.h"

#include "core/cells/formats/appearance.h"

namespace silt::cells {
namespace {

/// Takes a few samples per pixel, so that thin walls still show.
template<typename ColourAt>
QImage sampled(Size world, QSize bounds, int samplesAcross, const ColourAt &colourAt)
{
    const QSize whole(world.width, world.height);
    const QSize size =
        whole.scaled(bounds.boundedTo(whole), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QSize fine = (size * samplesAcross).boundedTo(whole);
    QImage picture = blankPicture({fine.width(), fine.height()});
    for (int y = 0; y < fine.height(); ++y) {
        auto *pixels = reinterpret_cast<QRgb *>(picture.scanLine(y));
        for (int x = 0; x < fine.width(); ++x)
            pixels[x] =
                colourAt(Point{x * world.width / fine.width(), y * world.height / fine.height()})
                    .packed();
    }
    return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

QImage thumbnailOf(const CellSnapshot &world, QSize bounds)
{
    const Appearance appearance(world.setup);
    return sampled(world.setup.size, bounds, 2, [&](Point place) {
        const Appearance::Look look = appearance.lookOf(cellAt(world.state.tiles, place));
        return blend(backdrop, look.colour, look.opacity);
    });
}

QImage thumbnailOf(const CellLayer &layer, const MaterialTable &materials, QSize bounds)
{
    return sampled(layer.tiles.cells(), bounds, 4, [&](Point place) {
        const LayerCell cell = layer.at(place);
        const MaterialId material = cell.ink.value_or(MaterialId::Empty);
        return material == MaterialId::Empty
                   ? backdrop
                   : cell.tint.value_or(materials[material].colours.front());
    });
}

} // namespace silt::cells
