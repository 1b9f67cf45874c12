#include "core/cells/formats/levels/level.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "core/cells/formats/cell_format.h"
#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/levels/added_objects.h"
#include "core/cells/formats/levels/grid_table.h"
#include "core/cells/formats/levels/ldtk.h"
#include "core/cells/formats/levels/linked_parts.h"
#include "core/cells/formats/levels/powder_toy/save_reader.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/io/files.h"
#include "core/io/text.h"

#include <QDir>
#include <QRegularExpression>

namespace silt::cells {
namespace {

Level read(NamedFiles &files, LevelFormat format, const OptionValues &options,
           const MaterialTable &materials, bool isNewScene, const Progress &progress)
{
    const QByteArray bytes = files.readMain();
    if (format == LevelFormat::PowderToy)
        return readPowderToy(bytes, materials, isNewScene);
    if (format == LevelFormat::Table)
        return readGridTable(bytes, materials);

    const std::optional<int> cellsPerTile =
        options.integer("tile", 1, TiledImport::maxCellsPerTile);
    const bool keepsColours = options.has("keep-colours");
    if (format == LevelFormat::Ldtk)
        return readLdtkLevel(bytes, materials,
                             {options.text("level"), cellsPerTile, keepsColours, files.reader()},
                             progress);
    return readTiledMap(bytes, materials, {cellsPerTile, keepsColours, files.reader()}, progress);
}

void placeIn(const WorldSetup &base, Level &level)
{
    const Size size = level.world.size;
    const Point corner{(base.size.width - size.width) / 2, base.size.height - size.height};
    if (corner.x < 0 || corner.y < 0)
        level.report.warnings.append(
            Tr::tr("It is larger than the scene, so its edges are cut off."));
    for (Layer &layer : level.layers) {
        const auto empty = std::make_shared<const CellLayer>(base.size);
        const ContentPointer placed = empty->pasted(CellLayer::of(*layer.content), corner);
        layer.content = placed ? placed : empty;
    }
    WorldSetup world{base.size, level.world.materials, base.settings};
    ObjectLayer &objects = world.settings.objects;
    keepNamesApart(objects, level.world.settings.objects);
    mergeTypes(objects, level.world.settings.objects);
    if (world.settings.level == LevelSettings())
        world.settings.level = level.world.settings.level;
    for (SceneObject object : level.world.settings.objects.objects) {
        object.shift(corner, maxSide);
        objects.add(std::move(object));
    }
    if (objects.objects.size() > SceneObject::maxPerScene)
        throw Error(Tr::tr("a scene holds at most %1 objects").arg(SceneObject::maxPerScene));
    level.world = std::move(world);
    if (level.sourceMap)
        level.sourceMap->shift = corner;
}

/// Searches the whole file, because Tiled sorts its keys, and those that tell a map from a scene
/// may come last.
bool isTiledJson(const QString &path)
{
    static const QRegularExpression tilesets(R"("tilesets"\s*:\s*\[)");
    try {
        return decodeText(readFile(path)).contains(tilesets);
    } catch (const Error &) {
        return false;
    }
}

} // namespace

std::optional<LevelFormat> levelFormatOf(const QString &path)
{
    QFile file(path);
    const QByteArray start =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(256) : QByteArray();
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (start.startsWith("OPS1") || suffix == "cps" || suffix == "stm")
        return LevelFormat::PowderToy;
    // This comes before Tiled's JSON, as a project has a list of tilesets too.
    if (suffix == "ldtk" || suffix == "ldtkl" || start.contains("\"LDtk Project JSON\""))
        return LevelFormat::Ldtk;
    if (QStringList{"tmx", "tmj", "tsx", "tsj", "tx", "tj"}.contains(suffix)
        || (start.startsWith("<?xml") && start.contains("<map "))
        || (suffix == "json" && isTiledJson(path)))
        return LevelFormat::Tiled;
    return suffix == "csv" || suffix == "tsv" ? std::optional(LevelFormat::Table) : std::nullopt;
}

Imported importLevel(const QString &path, LevelFormat format, const OptionValues &options,
                     const WorldSetup *base, std::optional<FileLink> link, const Progress &progress)
{
    MaterialsPointer materials = base ? base->materials : builtInMaterials();
    if (const std::optional<QString> library = options.text("library"))
        materials = withLibrary(*materials, *library);
    NamedFiles files(path, options.has("outside") ? NamedFiles::Reach::Anywhere
                                                  : NamedFiles::Reach::OwnFolder);
    Level level = withErrorContext(path, [&] {
        Level own = read(files, format, options, *materials, !base, progress);
        if (base)
            placeIn(*base, own);
        return own;
    });
    level.world.settings.edges = options.choice("edges", edgeSpellings, level.world.settings.edges);
    Design design = cellDesign(level.world, QFileInfo(path).completeBaseName());
    design.scenery = level.scenery;
    design.seed = level.seed.value_or(design.seed);
    for (Layer &layer : level.layers)
        layer.name = layer.name.isEmpty() ? design.layers.front().name : layer.name;
    if (!level.layers.empty())
        design.layers = std::move(level.layers);
    design.sourceMap = level.sourceMap;
    if (design.sourceMap)
        design.sourceMap->path = QFileInfo(path).absoluteFilePath();
    if (link) {
        link->fingerprint = files.fingerprint();
        linkParts(design, *link, base ? base->settings.objects : ObjectLayer());
    }
    return {std::move(design), std::move(level.report), files.paths()};
}

} // namespace silt::cells
