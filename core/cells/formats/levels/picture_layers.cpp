#include "core/cells/formats/levels/picture_layers.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/levels/linked_parts.h"
#include "core/cells/formats/levels/tiled/tile_grid.h"
#include "core/formats/aseprite_file.h"
#include "core/formats/picture_file.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <QSet>

namespace silt::cells {
namespace {

/// Returns the layer's own pixels, in a picture of the whole size.
QImage ownPixelsOf(const PictureLayer &layer, Size size)
{
    QImage picture = blankPicture(size);
    PictureLayer{.pixels = layer.pixels, .corner = layer.corner}.drawOnto(picture);
    return picture;
}

/// Returns what is seen wherever the layer has paint. A cell is opaque, so that is the only way for
/// it to show a translucent or a blended layer.
QImage pixelsSeenAt(const PictureLayer &layer, const QImage &seen)
{
    QImage picture = blankPicture(sizeOf(seen));
    layer.box().forEach([&](Point place) {
        const Point own = place - layer.corner;
        if (layer.shownOpacity() > 0 && qAlpha(layer.pixels.pixel(own.x, own.y)) > 0)
            picture.setPixel(place.x, place.y, seen.pixel(place.x, place.y));
    });
    return picture;
}

ContentPointer scaledBackdropOf(const QImage &picture, Size size, const WorldSetup &world)
{
    // Enlarged pixel art should keep its edges.
    const Qt::TransformationMode mode =
        size.area() < sizeOf(picture).area() ? Qt::SmoothTransformation : Qt::FastTransformation;
    return backdropOf(picture.scaled(size.width, size.height, Qt::IgnoreAspectRatio, mode)
                          .convertToFormat(QImage::Format_ARGB32),
                      world);
}

double inPercents(double opacity)
{
    return std::round(opacity * 100) / 100;
}

Layer layerLike(const PictureLayer &source, const QString &usualName)
{
    return {.name = source.name.isEmpty() ? usualName : source.name,
            .isVisible = source.isVisible,
            .isLocked = source.isLocked,
            .isReference = source.isReference,
            .groups = source.groups};
}

void checkLayerLimits(const LayeredPicture &picture, Size world)
{
    if (std::ssize(picture.layers) > Design::maxLayers)
        throw Error(Tr::tr("it has more than %1 layers").arg(Design::maxLayers));
    WorkBudget().spend(std::max(picture.size.area(), world.area()) * std::ssize(picture.layers));
}

} // namespace

PictureSource PictureSource::read(const QString &path)
{
    return withErrorContext(path, [&] {
        const QByteArray bytes = readFile(path);
        PictureSource source{path, fingerprintOf(bytes)};
        if (isAseprite(bytes))
            source.layered = readAseprite(bytes);
        source.picture = source.layered ? source.layered->flattened() : decodePicture(bytes);
        return source;
    });
}

QImage PictureSource::colours() const
{
    if (!layered)
        return picture;
    QSet<QRgb> found{0};
    for (const PictureLayer &layer : layered->layers) {
        for (const QRgb pixel : std::span(reinterpret_cast<const QRgb *>(layer.pixels.constBits()),
                                          layer.isReference ? 0 : layer.box().size.area()))
            found.insert(qAlpha(pixel) < 128 ? 0 : Rgb::unpack(pixel).packed());
    }
    QImage row = blankPicture({static_cast<int>(found.size()), 1});
    const std::span pixels(reinterpret_cast<QRgb *>(row.bits()), row.width());
    std::ranges::copy(found, pixels.begin());
    std::ranges::sort(pixels);
    return row;
}

Imported PictureSource::import(const PictureImport &how, Use use, WorldSetup world,
                               Companions companions, const Progress &progress) const
{
    if (!layered && use == Use::Cells)
        return importPictureFile(path, picture, how, world, companions, progress);
    const QString name = QFileInfo(path).completeBaseName();
    const LayeredPicture all = layered.value_or(LayeredPicture{sizeOf(picture), {{name, picture}}});
    withErrorContext(path, [&] { checkLayerLimits(all, world.size); });

    ImportReport report;
    std::vector<Layer> layers;
    QImage seen = blankPicture(all.size);
    for (const PictureLayer &source : all.layers) {
        const double share = 1.0 / static_cast<double>(all.layers.size());
        const double done = share * static_cast<double>(layers.size());
        progress.report(done);
        if (source.shows())
            source.drawOnto(seen);
        // A key needs the very colours that were painted, and a backdrop has an opacity of its own.
        const bool isMixed =
            source.shows() && (use == Use::Cells ? !how.key : source.mode != BlendMode::Normal);
        const QImage pixels = isMixed ? pixelsSeenAt(source, seen) : ownPixelsOf(source, all.size);
        Layer &layer = layers.emplace_back(layerLike(source, name));
        if (use == Use::Backdrops && !source.isReference)
            layer.backdrop = Backdrop();
        layer.setOwnOpacity(isMixed ? 1 : inPercents(source.opacity));
        for (LayerGroup &group : layer.groups)
            group.opacity = use == Use::Cells && !how.key ? 1 : inPercents(group.opacity);
        if (!layer.isInWorld()) {
            layer.content = scaledBackdropOf(pixels, how.size, world);
            continue;
        }
        const Imported one = importPictureFile(path, pixels, how, world, Companions::Ignored,
                                               progress.part(done, done + share));
        layer.content = one.design.layers.back().content;
        world = CellSetup::of(*one.design.setup).world();
        report.warnings += one.report.warnings;
        for (const Mapping &mapping : one.report.mappings)
            report.note(mapping);
    }
    report.warnings.removeDuplicates();
    report.note({Tr::tr("frames after the first"), {}, all.laterFrames, Mapping::Fit::LeftOut});
    report.note({Tr::tr("slices"), {}, all.slices, Mapping::Fit::LeftOut});

    Design design = cellDesign(world, name);
    // A cel's z-index may have parted a group.
    renewGroups(layers);
    if (!layers.empty())
        design.layers = std::move(layers);
    if (how.keepsColours && use == Use::Cells)
        design.scenery = {.shadows = 0, .tints = Scenery::Tints::Exact};
    return {design, report};
}

void PictureSource::link(Design &imported, FileLink link) const
{
    link.fingerprint = fingerprint;
    if (layered)
        linkParts(imported, link, CellSetup::of(*imported.setup).world().settings.objects);
    else
        imported.layers.back().link = link;
}

} // namespace silt::cells
