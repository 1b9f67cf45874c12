#include "core/cells/formats/pictures.h"

#include "core/cells/formats/transparency.h"
#include "core/cells/render/piece_looks.h"
#include "core/formats/picture_file.h"

namespace silt::cells {
namespace {

Size fittedInto(QSize bounds, Size world)
{
    const QSize whole(world.width, world.height);
    const QSize size =
        whole.scaled(bounds.boundedTo(whole), Qt::KeepAspectRatio).expandedTo({1, 1});
    return {size.width(), size.height()};
}

bool hasAnythingBehind(const Design &design)
{
    return !design.scenery.sky.empty()
           || std::ranges::any_of(design.layers, [&](const Layer &layer) {
                  return layer.backdrop && design.shows(layer);
              });
}

} // namespace

QImage pictureOf(const Design &design, const CellSnapshot &world, Size size,
                 DesignRenderer &renderer)
{
    const Size cells = world.setup.size;
    const int step =
        PictureView::stepFor(std::min(static_cast<double>(cells.width) / size.width,
                                      static_cast<double>(cells.height) / size.height));
    const RenderedPicture drawn = renderer.draw(design, world, {{{}, cells}, step});
    QImage picture =
        blankPicture({divideRoundingUp(cells.width, step), divideRoundingUp(cells.height, step)},
                     QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y)
        std::copy_n(&drawn.pixels[drawn.area.indexOf({0, y})], picture.width(),
                    reinterpret_cast<QRgb *>(picture.scanLine(y)));
    return picture.scaled(size.width, size.height, Qt::IgnoreAspectRatio,
                          size.width < cells.width ? Qt::SmoothTransformation
                                                   : Qt::FastTransformation);
}

QImage pictureOf(const Design &design, const CellSnapshot &world)
{
    DesignRenderer renderer;
    QImage picture = pictureOf(design, world, world.setup.size, renderer);
    picture.reinterpretAsFormat(QImage::Format_ARGB32);
    if (!hasAnythingBehind(design))
        removeBackground(picture, world, design.scenery);
    return picture;
}

QImage unlitCellsOf(const CellSnapshot &world, Scenery::Tints tints)
{
    QImage picture = blankPicture(world.setup.size);
    const Appearance appearance(world.setup, tints);
    const State landed{.tiles = withFlyers(world.state, *world.setup.materials)};
    LookReader(appearance, landed, 1).forEachLook([&](Point cell, const Look &look) {
        setColourAt(picture, cell, look.colour, look.opacity);
    });
    return picture;
}

QImage thumbnailOf(const Design &design, const CellSnapshot &world, QSize bounds)
{
    DesignRenderer renderer;
    return pictureOf(design, world, fittedInto(bounds, world.setup.size), renderer);
}

QImage thumbnailOf(const CellLayer &layer, const MaterialTable &materials, QSize bounds)
{
    // A few samples for each pixel keep thin walls in sight.
    constexpr int samples = 4;
    const Size world = layer.tiles.cells();
    const Size size = fittedInto(bounds, world);
    const Size fine{std::min(size.width * samples, world.width),
                    std::min(size.height * samples, world.height)};
    QImage picture = blankPicture(fine);
    Box{{}, fine}.forEach([&](Point pixel) {
        const LayerCell cell =
            layer.at({pixel.x * world.width / fine.width, pixel.y * world.height / fine.height});
        const MaterialId material = cell.ink.value_or(MaterialId::Empty);
        setColourAt(picture, pixel,
                    material == MaterialId::Empty
                        ? background
                        : blend(cell.tint.value_or(materials[material].colours.front()), background,
                                cell.transparency));
    });
    return picture.scaled(size.width, size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace silt::cells
