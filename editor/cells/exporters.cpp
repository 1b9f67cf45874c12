#include "editor/cells/exporters.h"

#include "core/cells/formats/cell_export.h"
#include "core/cells/formats/key_file.h"
#include "editor/widgets/file_dialogs.h"

namespace silt::cells {
namespace {

/// Holds what is decided before an export's job begins.
struct Choices
{
    Design design;
    OptionValues options;
};

} // namespace

std::vector<Exporter> exportersOf(const std::function<Design()> &design)
{
    const auto choices = std::make_shared<Choices>();
    const auto plain = [&](Exporter exporter) {
        exporter.prepare = [=](QWidget *, const Exporter::WorldSource &) {
            *choices = {design()};
            return true;
        };
        exporter.write = [=](const Snapshot &world, const QString &path, const Progress &) {
            return exportCells(choices->design, CellSnapshot::of(world), path, choices->options);
        };
        exporter.optionsToRepeat = [=] { return choices->options; };
        return exporter;
    };
    const QString pictures = Tr::tr("PNG pictures (*.png)");

    Exporter byKey =
        plain({"key", Tr::tr("PNG by &Key…"),
               Tr::tr("One colour a material, with the key beside it. It imports back exactly."),
               pictures, "-keyed.png"});
    byKey.write = [=](const Snapshot &world, const QString &path, const Progress &) {
        choices->options.set("key", keyPathBeside(path));
        exportWithKeyBeside(choices->design, CellSnapshot::of(world), path);
        return Warnings();
    };
    Exporter byGameKey = plain({"gameKey", Tr::tr("PNG by a &Game's Key…"),
                                Tr::tr("In the colours of a materials.xml, or of any other key."),
                                pictures, ".png"});
    byGameKey.prepare = [=](QWidget *parent, const Exporter::WorldSource &) {
        const std::optional<QString> key =
            askToOpen(parent, Tr::tr("Choose a Colour Key"), Tr::tr("Colour keys (*.json *.xml)"));
        *choices = {design()};
        choices->options.set("key", key.value_or(QString()));
        return key.has_value();
    };
    Exporter unlit = plain({"unlit", Tr::tr("PNG by Looks, &Unlit…"),
                            Tr::tr("The cells alone, without light, sky or backdrops."), pictures,
                            "-unlit.png"});
    unlit.prepare = [=](QWidget *, const Exporter::WorldSource &) {
        *choices = {design()};
        choices->options.set("unlit", {});
        return true;
    };
    Exporter cellTiles = plain({"cellTiles", Tr::tr("Tiled Map, a Tile &a Cell…"),
                                Tr::tr("Without the tilesets of the map that the scene came from."),
                                Tr::tr("Tiled maps (*.tmx)"), ".tmx"});
    cellTiles.prepare = [=](QWidget *, const Exporter::WorldSource &) {
        *choices = {design()};
        choices->options.set("cell-tiles", {});
        return true;
    };
    return {plain({"looks", Tr::tr("PNG by &Looks…"),
                   Tr::tr("One pixel a cell, in the colours that you see."), pictures, ".png"}),
            unlit,
            byKey,
            byGameKey,
            plain({"tiled", Tr::tr("&Tiled Map…"),
                   Tr::tr("With the layers and the objects. A map from Tiled keeps its own tiles."),
                   Tr::tr("Tiled maps (*.tmx)"), ".tmx"}),
            cellTiles,
            plain({"grid", Tr::tr("Grid as &CSV…"), Tr::tr("The id of each cell's material."),
                   Tr::tr("Tables (*.csv)"), ".csv"})};
}

} // namespace silt::cells
