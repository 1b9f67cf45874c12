#include "core/cells/formats/cell_export.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/key_file.h"
#include "core/cells/formats/levels/grid_table.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/cells/formats/picture_export.h"
#include "core/cells/formats/pictures.h"
#include "core/formats/picture_file.h"
#include "core/formats/signed_png.h"
#include "core/io/file_writer.h"
#include "core/io/files.h"
#include "core/io/naming.h"

#include <QDir>

namespace silt::cells {
namespace {

Warnings exportPicture(const Design &design, const CellSnapshot &world, const QString &path,
                       const OptionValues &options)
{
    const std::optional<QString> keyPath = options.text("key");
    if (!keyPath) {
        writeOutput(path, encodePng(options.has("unlit") ? unlitCellsOf(world, design.scenery.tints)
                                                         : pictureOf(design, world)));
        return {};
    }
    const KeyFile key(*keyPath);
    const KeyedPicture result =
        keyedPictureOf(world, key.keyFor(*world.setup.materials), design.shownLayers(),
                       key.isOfAGame() ? Unpainted::Transparent : Unpainted::Empty);
    writeOutput(path, encodePng(result.picture));
    return result.warnings;
}

Warnings exportMap(const Design &design, const CellSnapshot &world, const QString &path,
                   const OptionValues &options)
{
    const bool goesBack =
        design.sourceMap && !options.has("cell-tiles") && isAtDesign(world, design);
    const auto mapWithTilesAt = [&](const QString &tilesPath) {
        const QFileInfo tiles(tilesPath);
        return goesBack ? writeIntoSourceMap(design, *design.sourceMap, tiles.absoluteDir(),
                                             tiles.fileName())
                        : writeTiledMap(design, world, tiles.fileName());
    };
    const QString usualTilesPath = filesOfExport(path).last();
    TiledExport result = mapWithTilesAt(usualTilesPath);

    FileWriter writer;
    if (result.tiles.isNull()) {
        writer.add(path, result.map);
        writer.commit();
        return result.warnings;
    }
    const auto isOurs = [&](const QByteArray &old) {
        return isSignedPng(old) || QImage::fromData(old, "png") == result.tiles;
    };
    writer.check(path);
    const QString ending = ".png";
    const auto isTaken = [&](const QString &stem) {
        const QFileInfo file(stem + ending);
        // The tiles of an earlier export may be the map's own by now.
        if (std::ranges::count(result.namedFiles, realPathOf(file.filePath()), realPathOf) > 0)
            return true;
        return (file.exists() || file.isSymLink()) && !writer.mayAddSideFile(stem + ending, isOurs);
    };
    const QString tilesPath =
        unusedName(usualTilesPath.chopped(ending.size()), isTaken, "-") + ending;
    if (tilesPath != usualTilesPath) {
        result = mapWithTilesAt(tilesPath);
        result.warnings.append(
            Tr::tr("The tiles are in %1, as %2 is not Silt's to replace.")
                .arg(QFileInfo(tilesPath).fileName(), QFileInfo(usualTilesPath).fileName()));
    }
    writer.addSideFile(tilesPath, encodeSignedPng(result.tiles), isOurs);
    writer.add(path, result.map);
    writer.commit();
    return result.warnings;
}

} // namespace

std::vector<Option> exportOptions()
{
    return {{"key", "KEY",
             Tr::tr("Draw each material in its colour from this JSON file or materials.xml, not as "
                    "it looks.")},
            {"unlit",
             {},
             Tr::tr("Cells: draw each cell in its plain colour, without light or backdrops.")},
            {"numbers",
             {},
             Tr::tr("Cells: write a CSV grid with the materials' numbers, not their ids.")},
            {"cell-tiles",
             {},
             Tr::tr("Cells: write a Tiled map with a tile for each cell, even if the scene came "
                    "from one.")}};
}

QStringList filesOfExport(const QString &path)
{
    const QFileInfo file(path);
    if (file.suffix().toLower() != "tmx")
        return {path};
    return {path, file.path() + '/' + file.completeBaseName() + "-tiles.png"};
}

Warnings exportCells(const Design &design, const CellSnapshot &world, const QString &path,
                     const OptionValues &options)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const auto &[name, ending] :
         {std::pair("key", "png"), {"unlit", "png"}, {"numbers", "csv"}, {"cell-tiles", "tmx"}}) {
        if (options.has(name) && suffix != ending)
            throw UsageError(Tr::tr("--%1 does not apply to this export").arg(name));
    }
    if (suffix == "png")
        return exportPicture(design, world, path, options);
    return withErrorContext(path, [&] {
        if (suffix == "tmx")
            return exportMap(design, world, path, options);
        if (suffix != "csv")
            throw Error(
                Tr::tr("a cell scene exports to a .png, .tmx, .csv, .html or .siltpack file"));
        writeOutput(path, writeGridTable(world, options.has("numbers") ? GridFields::Numbers
                                                                       : GridFields::Ids));
        return Warnings();
    });
}

void exportWithKeyBeside(const Design &design, const CellSnapshot &world, const QString &path)
{
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        throw WriteError(path, Tr::tr("a picture is exported as a .png file"));
    const MaterialTable &materials = *world.setup.materials;
    const QString keyPath = keyPathBeside(path);
    std::optional<KeyFile> oldKey;
    if (QFileInfo::exists(keyPath))
        oldKey.emplace(keyPath);
    const KeyedPicture keyed = keyedPictureOf(
        world, oldKey ? oldKey->keyFor(materials) : ColourKey(), design.shownLayers());

    FileWriter writer;
    if (!oldKey)
        writer.addSideFile(keyPath, keyFileOf(keyed.key, materials),
                           [](const auto &) { return false; });
    else if (const std::optional<QByteArray> text = oldKey->extendedTo(keyed.key, materials))
        writer.add(keyPath, *text, FileWriter::Role::Update);
    writer.add(path, encodePng(keyed.picture));
    writer.commit();
}

Warnings exportCellsAgain(const Design &design, const FileLink &target)
{
    const SnapshotPointer world = design.compose();
    const OptionValues options = target.resolvedOptions();
    if (options.text("key") != keyPathBeside(target.path))
        return exportCells(design, CellSnapshot::of(*world), target.path, options);
    exportWithKeyBeside(design, CellSnapshot::of(*world), target.path);
    return {};
}

} // namespace silt::cells
