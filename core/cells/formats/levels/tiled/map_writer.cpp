#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_json.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/cells/formats/levels/tiled/map_settings.h"
#include "core/cells/formats/levels/tiled/object_writer.h"
#include "core/cells/formats/levels/tiled/tile_grid.h"
#include "core/cells/render/appearance.h"
#include "core/formats/picture_file.h"

#include <QXmlStreamWriter>
#include <numeric>

namespace silt::cells {
namespace {

constexpr int tilePixels = 8;
constexpr int sheetColumns = 16;

/// The first tile is explicit air, so that a tile's id is its material's.
QImage writeTileset(QXmlStreamWriter &xml, const MaterialTable &materials,
                    const QString &pictureName)
{
    const int count = static_cast<int>(materials.materials().size()) + 1;
    const int rows = divideRoundingUp(count, sheetColumns);
    QImage sheet = blankPicture({sheetColumns * tilePixels, rows * tilePixels});

    xml.writeStartElement("tileset");
    xml.writeAttribute("name", "Materials");
    writeNumbers(xml, {{"firstgid", 1},
                       {"tilewidth", tilePixels},
                       {"tileheight", tilePixels},
                       {"tilecount", rows * sheetColumns},
                       {"columns", sheetColumns}});
    xml.writeEmptyElement("image");
    xml.writeAttribute("source", pictureName);
    writeNumbers(xml, {{"width", sheet.width()}, {"height", sheet.height()}});
    for (int id = 0; id < count; ++id) {
        const Material &material = materials[static_cast<MaterialId>(id)];
        const Rgb colour = id == 0 ? background : material.colours.front();
        Box{Point{id % sheetColumns, id / sheetColumns} * tilePixels, {tilePixels, tilePixels}}
            .forEach([&](Point pixel) { sheet.setPixel(pixel.x, pixel.y, colour.packed()); });
        xml.writeStartElement("tile");
        writeNumbers(xml, {{"id", id}});
        writeTiledProperties(xml, {{"material", QString::fromStdString(material.id)},
                                   {"phase", spell(phaseSpellings, material.phase)}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
    return sheet;
}

void writeLayer(QXmlStreamWriter &xml, const Design &design, const Layer &layer, int id)
{
    xml.writeStartElement("layer");
    xml.writeAttribute("name", xmlTextOf(layer.name));
    writeNumbers(xml, {{"id", id},
                       {"width", design.setup->size().width},
                       {"height", design.setup->size().height},
                       {"visible", design.shows(layer)},
                       {"locked", layer.isUnderLock()}});
    if (layer.isLoose)
        writeTiledProperties(xml, {{"loose", "true", "bool"}});
    const Box area{{}, design.setup->size()};
    TileGrid tiles{area, std::vector<Gid>(area.size.area())};
    CellLayer::of(*layer.content).forEachInk([&](Point place, MaterialId ink) {
        tiles.gids[area.indexOf(place)] = static_cast<Gid>(indexOf(ink)) + 1;
    });
    tiles.write(xml, TileGrid::Encoding::Zlib);
    xml.writeEndElement();
}

/// Returns a design that begins at a run's present state, with objects that count their ticks from
/// there.
Design startingFrom(const CellSnapshot &world, Design design)
{
    design.layers = {{Tr::tr("Tick %1").arg(world.tick()), design.setup->baked(world)}};
    const CellSetup &setup = CellSetup::of(*design.setup);
    ObjectLayer layer = setup.world().settings.objects;
    std::erase_if(layer.objects, [&](const SceneObject &object) {
        return object.isJoint()
               || (object.type == SceneObject::Type::Gate && object.inputs.empty()
                   && object.opens <= world.tick());
    });
    const auto fromNow = [&](int tick) {
        return static_cast<int>(std::max<Tick>(tick - world.tick(), 0));
    };
    for (SceneObject &object : layer.objects) {
        if (object.inputs.empty())
            object.opens = fromNow(object.opens);
        object.start = fromNow(object.start);
        if (object.end)
            object.end = fromNow(*object.end);
    }
    design.setup = setup.withObjects(layer);
    return design;
}

Warnings lossesOf(const Design &design)
{
    Warnings losses;
    for (const Layer &layer : design.layers) {
        bool isPlain = true;
        CellLayer::of(*layer.content).tiles.forEachTile([&](Point, const LayerTile &tile) {
            isPlain = isPlain && tile.isPlain();
        });
        if (layer.isReference)
            losses.append(Tr::tr("Reference layers are left out."));
        else if (layer.backdrop)
            losses.append(Tr::tr("Backdrops are left out."));
        else if (!isPlain)
            losses.append(Tr::tr("Cells' own colours and temperatures are left out."));
    }
    losses += lossesBesideLayers(design);
    losses.removeDuplicates();
    return losses;
}

TiledExport writeDesign(const Design &design, const QString &tilesName)
{
    TiledExport result{.warnings = lossesOf(design)};
    const WorldSetup &world = CellSetup::of(*design.setup).world();
    const ObjectLayer &objects = world.settings.objects;
    QXmlStreamWriter xml(&result.map);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("map");
    xml.writeAttribute("version", "1.8");
    xml.writeAttribute("orientation", "orthogonal");
    xml.writeAttribute("renderorder", "right-down");
    xml.writeAttribute("backgroundcolor", toText(background));
    writeNumbers(xml, {{"width", world.size.width},
                       {"height", world.size.height},
                       {"tilewidth", tilePixels},
                       {"tileheight", tilePixels},
                       {"nextlayerid", static_cast<int>(design.layers.size()) + 2},
                       {"nextobjectid", static_cast<int>(objects.objects.size()) + 1}});
    std::vector<TypedProperty> settings = mapPropertiesOf(design);
    settings.insert(settings.begin(), TypedProperty::whole("cells_per_tile", 1));
    writeTiledProperties(xml, settings);
    result.tiles = writeTileset(xml, *world.materials, tilesName);

    int id = 0;
    for (const Layer &layer : design.layers) {
        if (layer.isInWorld())
            writeLayer(xml, design, layer, ++id);
    }
    xml.writeStartElement("objectgroup");
    xml.writeAttribute("name", "Objects");
    writeNumbers(xml, {{"id", ++id}, {"visible", objects.isVisible}, {"locked", objects.isLocked}});
    std::vector<int> ids(objects.objects.size());
    std::iota(ids.begin(), ids.end(), 1);
    const ObjectPlacement placement{QTransform::fromScale(tilePixels, tilePixels), ids};
    for (std::size_t index = 0; index < ids.size(); ++index)
        writeTiledObject(xml, objects, index, placement, result.warnings);
    xml.writeEndDocument();
    return result;
}

} // namespace

bool isAtDesign(const CellSnapshot &world, const Design &design)
{
    return world.tick() == 0 && world.hash() == design.compose()->hash();
}

TiledExport writeTiledMap(const Design &design, const CellSnapshot &world, const QString &tilesName)
{
    if (isAtDesign(world, design))
        return writeDesign(design, tilesName);
    TiledExport result = writeDesign(startingFrom(world, design), tilesName);
    result.warnings.prepend(Tr::tr("The run is written as one layer, without the design's layers "
                                   "and without speeds, flames and air."));
    if (world.state.bodies)
        result.warnings.append(Tr::tr("Bodies are fixed where they are, and joints are left out."));
    return result;
}

} // namespace silt::cells
