#include "core/cells/formats/cell_importer.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "core/cells/formats/cell_format.h"
#include "core/cells/formats/key_file.h"
#include "core/cells/formats/levels/level.h"
#include "core/cells/formats/picture_import.h"
#include "core/cells/formats/presets.h"
#include "core/formats/picture_file.h"
#include "core/io/files.h"

namespace silt::cells {

namespace {

constexpr std::array<Spelling<Preset>, 4> presetSpellings{{{Preset::Everything, "everything"},
                                                           {Preset::Crumble, "crumble"},
                                                           {Preset::Burn, "burn"},
                                                           {Preset::Melt, "melt"}}};

/// Reads the option "materials", which is a list of presets and ids, such as "crumble,water".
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

Imported importAsPicture(const QString &path, const OptionValues &options, const WorldSetup *base,
                         const Progress &progress)
{
    WorldSetup world = base ? *base : WorldSetup{.materials = builtInMaterials()};
    world.settings.edges = options.choice("edges", edgeSpellings, world.settings.edges);
    std::optional<KeyFile> key;
    if (const std::optional<QString> keyPath = options.text("key")) {
        if (options.has("materials") || options.has("dither"))
            throw UsageError(Tr::tr("--key matches colours exactly, so it does not go with "
                                    "--materials or --dither"));
        key.emplace(*keyPath);
        world.materials = base ? world.materials : key->ownMaterials();
    }
    if (const std::optional<QString> library = options.text("library"))
        world.materials = withLibrary(*world.materials, *library);
    const std::optional<Size> size = options.size("size");
    PictureImport how{.choices = chosenMaterials(options, *world.materials),
                      .dither = options.has("dither") ? Dither::On : Dither::Off,
                      .keepsColours = options.has("keep-colours")};

    const QImage picture = withErrorContext(path, [&] { return decodePicture(readFile(path)); });
    how.size = size.value_or(sizeOf(picture));
    withErrorContext(path, [&] { checkSize(how.size); });
    if (!base)
        world.size = how.size;
    if (key)
        world.materials = how.useKey(*key, picture, world.materials);
    return importPictureFile(path, picture, how, world,
                             base ? Companions::Ignored : Companions::Added, progress);
}

class CellImporter final : public SceneImporter
{
public:
    bool recognises(const QString &path) const override { return levelFormatOf(path).has_value(); }

    std::vector<Option> options() const override
    {
        return {{"key", "KEY",
                 Tr::tr("Match colours exactly, by a JSON file such as {\"#c2b280\": \"sand\"}, or "
                        "by a game's materials.xml.")},
                {"size", "WxH", Tr::tr("Scale the picture to this many cells.")},
                {"materials", "LIST",
                 Tr::tr("Use only these, separated by commas: ids of materials, or the presets "
                        "crumble, burn and melt.")},
                {"library", "FILE", Tr::tr("Add the materials and reactions of this JSON file.")},
                {"dither", {}, Tr::tr("Mix materials to come nearer to the picture's colours.")},
                {"keep-colours", {}, Tr::tr("Give each cell the colour of its pixel.")},
                {"tile", "N",
                 Tr::tr("Tiled maps: this many cells across a tile. The default is one a pixel.")},
                {"outside", {}, Tr::tr("Tiled maps: read tilesets from outside the map's folder.")},
                {"edges", "solid|open",
                 Tr::tr("Whether cells fall out of the world. The default is solid.")}};
    }

    Imported importFile(const QString &path, const OptionValues &options, const Setup *base,
                        const Progress &progress) const override
    {
        const WorldSetup *world = base ? &CellSetup::of(*base).world() : nullptr;
        const std::optional<LevelFormat> format = levelFormatOf(path);
        const bool isTiled = format == LevelFormat::Tiled;
        for (const auto &[name, applies] : {std::pair("key", !format),
                                            {"size", !format},
                                            {"materials", !format},
                                            {"dither", !format},
                                            {"keep-colours", !format || isTiled},
                                            {"tile", isTiled},
                                            {"outside", isTiled}}) {
            if (options.has(name) && !applies)
                throw UsageError(Tr::tr("--%1 does not apply to this file").arg(name));
        }
        if (!format)
            return importAsPicture(path, options, world, progress);
        Imported level = importLevel(path, *format, options, world, progress);
        level.design.scenery.tints = level.design.tintsThatSuit();
        return level;
    }

    Imported importAgain(const FileLink &link, const Setup &base,
                         const Progress &progress) const override
    {
        OptionValues options = link.resolvedOptions();
        if (const std::optional<QString> list = options.text("materials"))
            options.set("materials", withoutUnknown(*list, *CellSetup::of(base).world().materials));
        return importAsPicture(link.path, options, &CellSetup::of(base).world(), progress);
    }
};

} // namespace

const SceneImporter &cellImporter()
{
    static const CellImporter importer;
    return importer;
}

} // namespace silt::cells
