#include "core/cells/formats/cell_kind.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "core/cells/engine/world.h"
#include "core/cells/formats/appearance.h"
#include "core/cells/formats/benchmarks.h"
#include "core/cells/formats/cell_format.h"
#include "core/cells/formats/picture_export.h"
#include "core/cells/formats/picture_import.h"
#include "core/cells/formats/thumbnails.h"
#include "core/formats/picture_file.h"
#include "core/scene/files.h"

#include <QDir>
#include <QFileInfo>
#include <QPainter>

namespace silt::cells {
namespace {

constexpr std::array<Spelling<Preset>, 4> presetSpellings{{{Preset::Everything, "everything"},
                                                           {Preset::Crumble, "crumble"},
                                                           {Preset::Burn, "burn"},
                                                           {Preset::Melt, "melt"}}};

/// From a list of presets and ids, such as "crumble,water".
std::vector<MaterialId> chosenMaterials(const OptionValues &options, const MaterialTable &materials)
{
    std::vector<MaterialId> choices;
    for (const QString &part : options.text("materials").value_or("everything").split(',')) {
        const QString name = part.trimmed();
        const qsizetype preset = textsOf(presetSpellings).indexOf(name);
        const MaterialId id = materials.find(name.toStdString()).value_or(MaterialId::Empty);
        if (preset >= 0)
            std::ranges::copy(materialsOf(presetSpellings[preset].value, materials),
                              std::back_inserter(choices));
        else if (id != MaterialId::Empty)
            choices.push_back(id);
        else
            options.fail(
                "materials",
                Tr::tr("ids of materials, or %1").arg(textsOf(presetSpellings).join(", ")));
    }
    return choices;
}

/// A link's list may name materials that have left the scene since.
QString withoutUnknown(const QString &list, const MaterialTable &materials)
{
    QStringList names = list.split(',');
    names.removeIf([&](const QString &name) {
        return !textsOf(presetSpellings).contains(name.trimmed())
               && !materials.find(name.trimmed().toStdString());
    });
    return names.isEmpty() ? "everything" : names.join(',');
}

class CellKind final : public Kind
{
public:
    QString id() const override { return "cells"; }
    int engineRevision() const override { return cells::engineRevision; }
    const SceneFormat &format() const override { return cellFormat(); }

    Measures measures() const override
    {
        return {.amountLabel = Tr::tr("Count"),
                .passes = {Tr::tr("Slumping"), Tr::tr("Pressure"), Tr::tr("Falling"),
                           Tr::tr("Spreading"), Tr::tr("Heat"), Tr::tr("Air"), Tr::tr("Drift"),
                           Tr::tr("Rules"), Tr::tr("Flight"), Tr::tr("Objects")}};
    }

    std::vector<Tally> tallies(const Snapshot &world) const override
    {
        return {{"counts", world.amounts()}};
    }

    std::vector<Option> importOptions() const override
    {
        return {{"key", "KEY",
                 Tr::tr("Match colours exactly, by a JSON file such as {\"#c2b280\": \"sand\"}.")},
                {"size", "WxH", Tr::tr("Scale the picture to this many cells.")},
                {"materials", "LIST",
                 Tr::tr("Use only these, separated by commas: ids of materials, or the presets "
                        "crumble, burn and melt.")},
                {"library", "FILE", Tr::tr("Add the materials and reactions of this JSON file.")},
                {"dither", {}, Tr::tr("Mix materials to come nearer to the picture's colours.")},
                {"keep-colours", {}, Tr::tr("Give each cell the colour of its pixel.")},
                {"edges", "solid|open",
                 Tr::tr("Whether cells fall out of the world. The default is solid.")}};
    }

    Imported importFile(const QString &path, const OptionValues &options, const Setup *base,
                        const Progress &progress) const override
    {
        WorldSetup world =
            base ? CellSetup::of(*base).world() : WorldSetup{.materials = builtInMaterials()};
        world.settings.edges = options.choice("edges", edgeSpellings, world.settings.edges);
        const std::optional<QString> key = options.text("key");
        if (key && !base)
            world.materials = ColourKey::loadMaterials(*key);
        if (const std::optional<QString> library = options.text("library"))
            world.materials = withLibrary(*world.materials, *library);
        const std::optional<Size> size = options.size("size");
        PictureImport how{.choices = chosenMaterials(options, *world.materials),
                          .dither = options.has("dither") ? Dither::On : Dither::Off,
                          .keepsColours = options.has("keep-colours")};
        if (key) {
            if (options.has("materials") || options.has("dither"))
                throw UsageError(Tr::tr("--key matches colours exactly, so it does not go with "
                                        "--materials or --dither"));

            how.key = ColourKey::load(*key, *world.materials);
        }
        return blaming(path, [&]() -> Imported {
            const QImage picture = decodePicture(readFile(path));
            how.size = size.value_or(sizeOf(picture));
            checkSize(how.size);
            if (!base)
                world.size = how.size;
            const ImportedLayer imported = importPicture(picture, how, world, progress);
            world.materials = imported.materials;
            return {cellDesign(world, QFileInfo(path).completeBaseName(), imported.layer),
                    imported.warnings};
        });
    }

    Imported importAgain(const FileLink &link, const Setup &base,
                         const Progress &progress) const override
    {
        OptionValues options = link.options;
        if (const std::optional<QString> key = options.text("key"))
            options.set("key", QFileInfo(link.path).dir().filePath(*key));
        if (const std::optional<QString> list = options.text("materials"))
            options.set("materials", withoutUnknown(*list, *CellSetup::of(base).world().materials));
        return importFile(link.path, options, &base, progress);
    }

    std::vector<Option> exportOptions() const override
    {
        return {{"key", "KEY",
                 Tr::tr("Draw each material in its colour from this JSON file, not as it looks.")}};
    }

    Warnings exportFile(const Snapshot &world, const QString &path,
                        const OptionValues &options) const override
    {
        const CellSnapshot &cells = CellSnapshot::of(world);
        const std::optional<QString> key = options.text("key");
        const KeyedPicture result =
            key ? keyedPictureOf(cells, ColourKey::load(*key, *cells.setup.materials))
                : KeyedPicture{.picture = pictureOf(cells)};
        savePng(result.picture, path);
        return result.warnings;
    }

    QImage thumbnail(const Snapshot &world, QSize bounds) const override
    {
        return thumbnailOf(CellSnapshot::of(world), bounds);
    }

    Film film(const Snapshot & /*first*/, Size size, const Shot & /*shot*/) const override
    {
        return [size](const Snapshot &world) {
            const QImage cells = pictureOf(CellSnapshot::of(world));
            QImage picture = blankPicture({cells.width(), cells.height()}, QImage::Format_RGB32);
            picture.fill(backdrop.packed());
            QPainter(&picture).drawImage(0, 0, cells);
            return picture.scaled(size.width, size.height, Qt::IgnoreAspectRatio,
                                  size.width < cells.width() ? Qt::SmoothTransformation
                                                             : Qt::FastTransformation);
        };
    }

    QImage layerThumbnail(const Setup &setup, const LayerContent &layer,
                          QSize bounds) const override
    {
        return thumbnailOf(CellLayer::of(layer), CellSetup::of(setup).materials(), bounds);
    }

    SetupPointer defaultSetup() const override
    {
        return std::make_shared<CellSetup>(WorldSetup{CellSetup::defaultSize, builtInMaterials()});
    }

    Json describeMaterials(const Setup &setup) const override
    {
        const MaterialTable &table = CellSetup::of(setup).materials();
        return Json::listOf(table.materials(), [&](const Material &material) {
            return writeMaterial(material, table, Inherited::SpeltOut);
        });
    }

    std::vector<Benchmark> benchmarks(std::optional<Size> size) const override
    {
        return cellBenchmarks(size.value_or(benchmarkSize));
    }
};

} // namespace

const Kind &cellKind()
{
    static const CellKind kind;
    return kind;
}

Design cellDesign(const WorldSetup &world, const QString &layerName, ContentPointer content)
{
    const auto setup = std::make_shared<CellSetup>(world);
    return {.kind = &cellKind(),
            .setup = setup,
            .layers = {{layerName, content ? std::move(content) : setup->emptyLayer()}}};
}

} // namespace silt::cells
