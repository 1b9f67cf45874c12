#include "core/cells/formats/picture_import.h"

#include "core/cells/formats/cell_kind.h"
#include "core/formats/picture_file.h"
#include "core/io/files.h"

#include <QDir>

namespace silt::cells {
namespace {

QImage scaled(const QImage &picture, const PictureImport &how)
{
    // Blending neighbours would invent colours that no key has.
    const Qt::TransformationMode mode = how.key ? Qt::FastTransformation : Qt::SmoothTransformation;
    QImage result = picture.scaled(how.size.width, how.size.height, Qt::IgnoreAspectRatio, mode)
                        .convertToFormat(QImage::Format_ARGB32);
    if (result.isNull())
        throw std::bad_alloc();
    return result;
}

/// Makes sure that `materials` has the stand-in for unknown colours.
MaterialId provideUnkeyed(std::shared_ptr<const MaterialTable> &materials)
{
    if (const std::optional<MaterialId> id = materials->find(unkeyedId))
        return *id;
    std::vector<Material> list(materials->materials().begin(), materials->materials().end());
    if (std::ssize(list) == MaterialTable::maxMaterials)
        throw Error(Tr::tr(
            "the key lacks some of its colours, and the scene has no room for another material"));
    list.push_back({.id = std::string(unkeyedId),
                    .name = QT_TRANSLATE_NOOP("Materials", "Unkeyed"),
                    .category = QT_TRANSLATE_NOOP("Materials", "Other"),
                    .description = QT_TRANSLATE_NOOP(
                        "Materials",
                        "A pixel whose colour the key lacks. It stays put and keeps that colour."),
                    .colours = {Rgb{255, 0, 255}}});
    const auto id = static_cast<MaterialId>(list.size());
    const std::span<const Reaction> reactions = materials->reactions();
    materials = std::make_shared<MaterialTable>(std::move(list),
                                                std::vector(reactions.begin(), reactions.end()));
    return id;
}

/// Returns the pixel that lies on the world's upper left cell, with the picture at the bottom
/// centre.
Point shiftOf(Size picture, Size world)
{
    return {(picture.width - world.width) / 2, picture.height - world.height};
}

/// Makes a layer with the picture at its bottom centre. Each pixel that is not transparent becomes
/// the cell `convert(pixel's place, colour)`.
template<typename Convert>
std::shared_ptr<const CellLayer> placed(const QImage &picture, Size world, const Progress &progress,
                                        const Convert &convert)
{
    const Size size = sizeOf(picture);
    const Point shift = shiftOf(size, world);
    const auto cellAt = [&](Point cell) -> LayerCell {
        const Point pixel = cell + shift;
        const std::optional<Rgb> colour =
            size.contains(pixel) ? colourAt(picture, pixel) : std::nullopt;
        return colour ? convert(pixel, *colour) : LayerCell{};
    };
    return CellLayer::generate(world, cellAt, progress);
}

/// Reads a companion picture as a backdrop. Returns nothing if the file is missing or
/// unusable.
std::optional<Layer> companionOf(const QString &path, const QString &ending, Backdrop::Side side,
                                 Size size, const PictureImport &how, const WorldSetup &world,
                                 ImportReport &report)
{
    const QFileInfo level(path);
    const QString name = level.completeBaseName();
    const QFileInfo file(level.dir(),
                         (name.endsWith("_materials") ? name.section('_', 0, -2) : name) + ending
                             + ".png");
    if (!file.exists() || world.materials->ids().empty())
        return std::nullopt;
    try {
        if (!liesWithin(level.absolutePath(), file.filePath()))
            throw Error(Tr::tr("it is a link that leads out of the folder"));
        const QImage picture = decodePicture(readFile(file.filePath()));
        if (sizeOf(picture) != size)
            throw Error(Tr::tr("it has another size"));
        report.note({file.fileName(), Tr::tr("a backdrop"), 1});
        return Layer{.name = file.completeBaseName(),
                     .content = backdropOf(scaled(picture, how), world),
                     .backdrop = Backdrop{.side = side, .clings = side == Backdrop::Side::InFront}};
    } catch (const Error &error) {
        report.warnings.append(Tr::tr("%1 is left out: %2.").arg(file.fileName(), error.message()));
        return std::nullopt;
    }
}

} // namespace

LayerCell withPixel(LayerCell cell, QRgb pixel, const MaterialTable &materials)
{
    if (qAlpha(pixel) == 0 || materials.materials().empty())
        return cell;
    if (cell.ink.value_or(MaterialId::Empty) == MaterialId::Empty)
        cell.ink = MaterialId{1};
    cell.tint = Rgb::unpack(pixel);
    cell.transparency = static_cast<std::uint8_t>(255 - qAlpha(pixel));
    return cell;
}

std::shared_ptr<const CellLayer> backdropOf(const QImage &picture, const WorldSetup &world)
{
    const Point shift = shiftOf(sizeOf(picture), world.size);
    return CellLayer::generate(world.size, [&](Point cell) {
        const Point pixel = cell + shift;
        return sizeOf(picture).contains(pixel)
                   ? withPixel({}, picture.pixel(pixel.x, pixel.y), *world.materials)
                   : LayerCell{};
    });
}

MaterialsPointer PictureImport::useKey(const KeyFile &file, const QImage &picture,
                                       MaterialsPointer materials)
{
    materials = file.materialsFor(picture, std::move(materials));
    key = file.keyFor(*materials);
    keyWarnings = file.warnings();
    return materials;
}

Imported importPictureFile(const QString &path, const QImage &picture, const PictureImport &how,
                           WorldSetup world, Companions companions, const Progress &progress)
{
    const ImportedLayer level =
        withErrorContext(path, [&] { return importPicture(picture, how, world, progress); });
    world.materials = level.materials;
    Imported imported{cellDesign(world, QFileInfo(path).completeBaseName(), level.layer),
                      {how.keyWarnings + level.warnings}};

    Counts counts{};
    level.layer->forEachInk([&](Point, MaterialId ink) { ++counts[indexOf(ink)]; });
    for (const MaterialId id : world.materials->ids()) {
        const std::optional<Rgb> colour = how.key ? how.key->colourOf(id) : std::nullopt;
        imported.report.note(
            {colour ? toText(*colour)
                    : (how.key ? Tr::tr("other colours") : Tr::tr("the nearest colours")),
             QString::fromStdString((*world.materials)[id].id), counts[indexOf(id)],
             colour ? Mapping::Fit::Mapped : Mapping::Fit::Approximated});
    }
    std::vector<Layer> &layers = imported.design.layers;
    for (const auto &[ending, side] : {std::pair("_background", Backdrop::Side::Behind),
                                       {"_bg", Backdrop::Side::Behind},
                                       {"_visual", Backdrop::Side::InFront}}) {
        if (!how.key || companions == Companions::Ignored)
            break;
        // The level stays the top layer, which is the one that tools start on.
        if (const std::optional<Layer> layer =
                companionOf(path, ending, side, sizeOf(picture), how, world, imported.report))
            layers.insert(layers.end() - 1, *layer);
    }
    if (how.keepsColours)
        imported.design.scenery = {.shadows = 0, .tints = Scenery::Tints::Exact};
    return imported;
}

ImportedLayer importPicture(const QImage &picture, const PictureImport &how,
                            const WorldSetup &world, const Progress &progress)
{
    const QImage source = scaled(picture, how);
    const auto ownColour = [&](Rgb colour) {
        return how.keepsColours ? std::optional(colour) : std::nullopt;
    };
    ImportedLayer result{.materials = world.materials};
    if (how.size.width > world.size.width || how.size.height > world.size.height)
        result.warnings.append(
            Tr::tr("The picture is larger than the scene, so its edges are cut off."));

    if (!how.key) {
        if (how.choices.empty())
            throw Error(Tr::tr("there is no material to turn it into"));
        std::vector<MaterialId> choices = how.choices;
        const std::optional<MaterialId> flame = takeFlame(choices, *world.materials);
        const std::vector<MaterialId> matches =
            matchColours(source, *world.materials, choices, how.dither, progress.part(0, 0.7));
        result.layer =
            placed(source, world.size, progress.part(0.7, 1), [&](Point pixel, Rgb colour) {
                return LayerCell{
                    matches[static_cast<std::size_t>(pixel.y) * how.size.width + pixel.x],
                    ownColour(colour)};
            });
        if (flame)
            result.layer = withFireOnTop(*result.layer, *flame, *world.materials);
        return result;
    }

    const ColourKey &key = *how.key;
    MaterialId unkeyed = MaterialId::Empty;
    Rgb example;
    int unknown = 0;
    result.layer = placed(source, world.size, progress, [&](Point, Rgb colour) {
        if (const std::optional<MaterialId> material = key.materialOf(colour))
            // If a key has several colours for a material, all but the first are kept as tints, so
            // that an export gives them back.
            return LayerCell{material,
                             key.colourOf(*material) == colour ? ownColour(colour) : colour};
        if (unknown++ == 0) {
            unkeyed = provideUnkeyed(result.materials);
            example = colour;
        }
        return LayerCell{unkeyed, colour};
    });
    if (unknown > 0) {
        result.warnings.append(Tr::tr("The key lacks the colour of %n pixel(s), such as %1. These "
                                      "stay fixed and keep their colours.",
                                      nullptr, unknown)
                                   .arg(toText(example)));
    }
    return result;
}

} // namespace silt::cells
