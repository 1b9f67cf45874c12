#include "core/cells/formats/cell_importer.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "core/cells/design/moved_layer.h"
#include "core/cells/formats/cell_format.h"
#include "core/cells/formats/key_file.h"
#include "core/cells/formats/levels/level.h"
#include "core/cells/formats/levels/linked_parts.h"
#include "core/cells/formats/levels/picture_layers.h"
#include "core/cells/formats/presets.h"
#include "core/formats/picture_file.h"

#include <QFileInfo>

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
                         const std::optional<FileLink> &link, const Progress &progress)
{
    WorldSetup world = base ? *base : WorldSetup{.materials = builtInMaterials()};
    world.materials = withBuiltIn(
        *world.materials, options.text("materials").value_or(QString()).remove(' ').split(','));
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

    const PictureSource source = PictureSource::read(path);
    how.size = size.value_or(sizeOf(source.picture));
    withErrorContext(path, [&] { checkSize(how.size); });
    if (!base)
        world.size = how.size;
    if (key)
        world.materials = how.useKey(*key, source.colours(), world.materials);
    Imported imported = source.import(
        how, options.has("backdrop") ? PictureSource::Use::Backdrops : PictureSource::Use::Cells,
        world, base ? Companions::Ignored : Companions::Added, progress);
    if (link)
        source.link(imported.design, *link);
    return imported;
}

Imported importAny(const QString &path, const OptionValues &options, const WorldSetup *base,
                   const std::optional<FileLink> &link, const Progress &progress)
{
    const std::optional<LevelFormat> format = levelFormatOf(path);
    return format ? importLevel(path, *format, options, base, link, progress)
                  : importAsPicture(path, options, base, link, progress);
}

void checkThatOptionsApply(const OptionValues &options, std::optional<LevelFormat> format)
{
    const bool hasTiles = format == LevelFormat::Tiled || format == LevelFormat::Ldtk;
    for (const auto &[name, applies] : {std::pair("key", !format),
                                        {"size", !format},
                                        {"materials", !format},
                                        {"dither", !format},
                                        {"backdrop", !format},
                                        {"keep-colours", !format || hasTiles},
                                        {"link", !format || hasTiles},
                                        {"tile", hasTiles},
                                        {"outside", hasTiles},
                                        {"level", format == LevelFormat::Ldtk}}) {
        if (options.has(name) && !applies)
            throw UsageError(Tr::tr("--%1 does not apply to this file").arg(name));
    }
    for (const char *name : {"key", "materials", "dither"}) {
        if (options.has(name) && options.has("backdrop"))
            throw UsageError(Tr::tr("--%1 does not apply to a backdrop").arg(name));
    }
}

/// The link has only the options that shape the layers. Those for the scene have done their work.
FileLink linkFor(const QString &path, const OptionValues &options)
{
    OptionValues kept;
    for (const char *name : {"key", "size", "materials", "dither", "backdrop", "keep-colours",
                             "tile", "outside", "level"}) {
        if (const std::optional<QString> value = options.text(name))
            kept.set(name, *value);
    }
    return FileLink::to(path, kept);
}

OptionValues optionsToReload(const FileLink &link, const MaterialTable &materials)
{
    OptionValues options = link.resolvedOptions();
    if (const std::optional<QString> list = options.text("materials"))
        options.set("materials", withoutUnknown(*list, materials));
    return options;
}

class CellImporter final : public SceneImporter
{
public:
    bool recognises(const QString &path) const override
    {
        return levelFormatOf(path)
               || (path.endsWith(".png", Qt::CaseInsensitive)
                   && QFileInfo::exists(keyPathBeside(path)));
    }

    std::vector<Option> options() const override
    {
        return {
            {"key", "KEY",
             Tr::tr("Match colours exactly, by a JSON file such as {\"#c2b280\": \"sand\"}, or "
                    "by a game's materials.xml.")},
            {"size", "WxH", Tr::tr("Scale the picture to this many cells.")},
            {"materials", "LIST",
             Tr::tr("Use only these, separated by commas: ids of materials, or the presets "
                    "everything, crumble, burn and melt.")},
            {"library", "FILE", Tr::tr("Add the materials and reactions of this JSON file.")},
            {"dither", {}, Tr::tr("Mix materials to come nearer to the picture's colours.")},
            {"keep-colours", {}, Tr::tr("Give each cell the colour of its pixel.")},
            {"backdrop", {}, Tr::tr("Make a backdrop of the picture, or of each of its layers.")},
            {"tile", "N",
             Tr::tr("Tiled and LDtk: this many cells across a tile. The default is one a pixel.")},
            {"outside",
             {},
             Tr::tr("Tiled and LDtk: read tilesets from outside the file's folder.")},
            {"level", "NAME",
             Tr::tr(
                 "LDtk: the level, by its name or its position from 1. The default is the first.")},
            {"link", {}, Tr::tr("Have the studio reload the layers whenever the file changes.")},
            {"edges", "solid|open",
             Tr::tr("Whether cells fall out of the world. The default is solid.")}};
    }

    Imported importFile(const QString &path, const OptionValues &options, const Setup *base,
                        const Progress &progress) const override
    {
        const WorldSetup *world = base ? &CellSetup::of(*base).world() : nullptr;
        const std::optional<LevelFormat> format = levelFormatOf(path);
        checkThatOptionsApply(options, format);
        Imported imported = importAny(
            path, options, world,
            options.has("link") ? std::optional(linkFor(path, options)) : std::nullopt, progress);
        Design &design = imported.design;
        if (format)
            design.scenery.tints = design.tintsThatSuit();
        // A scene goes back to Tiled only as the map that it began as.
        if (base) {
            design.sourceMap.reset();
            for (Layer &layer : design.layers)
                layer.sourceLayer.reset();
        }
        return imported;
    }

    Imported importAgain(const FileLink &link, const Setup &base,
                         const Progress &progress) const override
    {
        const WorldSetup &world = CellSetup::of(base).world();
        Imported imported = importAsPicture(link.path, optionsToReload(link, *world.materials),
                                            &world, std::nullopt, progress);
        for (Layer &layer : imported.design.layers)
            layer.content = movedLayer(layer.content, link.offset);
        return imported;
    }

    Imported reloadParts(const FileLink &link, const Design &design,
                         const Progress &progress) const override
    {
        WorldSetup world = CellSetup::of(*design.setup).world();
        world.settings.objects.objects.clear();
        Imported imported = importAny(link.path, optionsToReload(link, *world.materials), &world,
                                      FileLink{link.path, link.options}, progress);
        const std::optional<FileLink> now = imported.design.layers.back().link;
        withErrorContext(link.path, [&] {
            if (!now || now->part.isEmpty())
                throw Error(Tr::tr("it no longer has layers"));
            imported.design = now->fingerprint == link.fingerprint
                                  ? design
                                  : withPartsReloaded(design, link, imported.design);
        });
        return imported;
    }
};

} // namespace

const SceneImporter &cellImporter()
{
    static const CellImporter importer;
    return importer;
}

} // namespace silt::cells
