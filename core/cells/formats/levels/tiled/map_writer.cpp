#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_json.h"
#include "core/cells/design/material_library.h"
#include "core/cells/formats/cell_format.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/cells/formats/levels/tiled/game_properties.h"
#include "core/cells/formats/levels/tiled/light_properties.h"
#include "core/cells/formats/levels/tiled/object_writer.h"
#include "core/cells/formats/levels/tiled/properties.h"
#include "core/cells/render/appearance.h"
#include "core/formats/picture_file.h"

#include <QXmlStreamWriter>
#include <QtEndian>

namespace silt::cells {
namespace {

constexpr int tilePixels = 8;
constexpr int sheetColumns = 16;

void writeNumbers(QXmlStreamWriter &xml,
                  std::initializer_list<std::pair<const char *, int>> numbers)
{
    for (const auto &[name, number] : numbers)
        xml.writeAttribute(name, QString::number(number));
}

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

QByteArray encodedTilesOf(const CellLayer &layer)
{
    const Box area{{}, layer.tiles.cells()};
    std::vector<quint32_le> gids(area.size.area(), quint32_le(0));
    layer.forEachInk([&](Point place, MaterialId ink) {
        gids[area.indexOf(place)] = static_cast<quint32>(indexOf(ink)) + 1;
    });
    // Qt puts the length in front of what zlib makes.
    return qCompress(reinterpret_cast<const uchar *>(gids.data()), std::ssize(gids) * 4)
        .sliced(4)
        .toBase64();
}

void writeLayer(QXmlStreamWriter &xml, const Design &design, const Layer &layer, int id)
{
    xml.writeStartElement("layer");
    xml.writeAttribute("name", xmlTextOf(layer.name));
    writeNumbers(xml, {{"id", id},
                       {"width", design.setup->size().width},
                       {"height", design.setup->size().height},
                       {"visible", design.shows(layer)},
                       {"locked", layer.isLocked}});
    if (layer.isLoose)
        writeTiledProperties(xml, {{"loose", "true", "bool"}});
    xml.writeStartElement("data");
    xml.writeAttribute("encoding", "base64");
    xml.writeAttribute("compression", "zlib");
    xml.writeCharacters(QString::fromLatin1(encodedTilesOf(CellLayer::of(*layer.content))));
    xml.writeEndElement();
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
    if (!design.study->isEmpty())
        losses.append(Tr::tr("Probes and goals are left out."));
    if (CellSetup::of(*design.setup).materials() != *builtInMaterials())
        losses.append(Tr::tr("The map names the materials, but what the scene's own materials and "
                             "reactions do is left out."));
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
    // The seed is text, as Tiled's whole numbers have only 32 bits.
    std::vector<TypedProperty> settings{
        TypedProperty::whole("cells_per_tile", 1),
        TypedProperty::real("silt.ambient", world.settings.ambient),
        {"silt.edges", spell(edgeSpellings, world.settings.edges)},
        TypedProperty::real("silt.gravity", world.settings.gravity),
        {"silt.seed", QString::number(static_cast<quint64>(design.seed))},
        TypedProperty::real("silt.wind", world.settings.wind)};
    std::ranges::copy(sceneryPropertiesOf(design.scenery), std::back_inserter(settings));
    std::ranges::copy(levelPropertiesOf(world.settings.level), std::back_inserter(settings));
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
    for (std::size_t index = 0; index < objects.objects.size(); ++index)
        writeTiledObject(xml, objects, index, tilePixels, result.warnings);
    xml.writeEndDocument();
    return result;
}

} // namespace

TiledExport writeTiledMap(const Design &design, const CellSnapshot &world, const QString &tilesName)
{
    if (world.tick() == 0 && world.hash() == design.compose()->hash())
        return writeDesign(design, tilesName);
    TiledExport result = writeDesign(startingFrom(world, design), tilesName);
    result.warnings.prepend(Tr::tr("The run is written as one layer, without the design's layers "
                                   "and without speeds, flames and air."));
    if (world.state.bodies)
        result.warnings.append(Tr::tr("Bodies are fixed where they are, and joints are left out."));
    return result;
}

} // namespace silt::cells
