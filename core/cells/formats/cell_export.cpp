#include "core/cells/formats/cell_export.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/appearance.h"
#include "core/cells/formats/key_file.h"
#include "core/cells/formats/levels/grid_table.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/cells/formats/picture_export.h"
#include "core/formats/picture_file.h"
#include "core/scene/files.h"

#include <QDir>

namespace silt::cells {
namespace {

Warnings exportPicture(const Design &design, const CellSnapshot &world, const QString &path,
                       const OptionValues &options)
{
    const std::optional<QString> keyPath = options.text("key");
    if (!keyPath) {
        savePng(pictureOf(world), path);
        return {};
    }
    const KeyFile key(*keyPath);
    const KeyedPicture result =
        keyedPictureOf(world, key.keyFor(*world.setup.materials), design.visibleContents(),
                       key.isOfAGame() ? Unpainted::Transparent : Unpainted::Empty);
    savePng(result.picture, path);
    return result.warnings;
}

Warnings exportMap(const Design &design, const CellSnapshot &world, const QString &path)
{
    // Once it has been played or painted in, a world has no layers.
    std::vector<Layer> layers = design.layers;
    if (world.tick() > 0 || world.hash() != design.compose()->hash())
        layers = {{Tr::tr("Tick %1").arg(world.tick()), design.setup->baked(world)}};
    const QFileInfo file(path);
    const QString tilesPath = filesOfExport(path).last();
    const QString tilesName = QFileInfo(tilesPath).fileName();
    const TiledExport result =
        writeTiledMap(CellSetup::of(*design.setup).world(), layers, tilesName);

    checkFileSize(result.map.size());
    FileWriter map(path);
    map.write(result.map);
    blaming(tilesName, [&] {
        if (!liesWithin(file.absolutePath(), tilesPath))
            throw Error(Tr::tr("it is a link that leads out of the folder"));
        writeFile(tilesPath, encodePng(result.tiles));
    });
    map.commit();
    return result.warnings;
}

} // namespace

std::vector<Option> exportOptions()
{
    return {{"key", "KEY",
             Tr::tr("Draw each material in its colour from this JSON file or materials.xml, not as "
                    "it looks.")},
            {"numbers",
             {},
             Tr::tr("Cells: write a CSV grid with the materials' numbers, not their ids.")}};
}

QStringList filesOfExport(const QString &path)
{
    const QFileInfo file(path);
    if (file.suffix().toLower() != "tmx")
        return {path};
    return {path, file.dir().filePath(file.completeBaseName() + "-tiles.png")};
}

Warnings exportCells(const Design &design, const CellSnapshot &world, const QString &path,
                     const OptionValues &options)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const auto &[name, ending] : {std::pair("key", "png"), {"numbers", "csv"}}) {
        if (options.has(name) && suffix != ending)
            throw UsageError(Tr::tr("--%1 does not apply to this export").arg(name));
    }
    if (suffix == "png")
        return exportPicture(design, world, path, options);
    return blaming(path, [&] {
        if (suffix == "tmx")
            return exportMap(design, world, path);
        if (suffix != "csv")
            throw Error(Tr::tr("a cell scene exports to a .png, .tmx or .csv file"));
        writeFile(path, writeGridTable(world, options.has("numbers") ? GridFields::Numbers
                                                                     : GridFields::Ids));
        return Warnings();
    });
}

} // namespace silt::cells
