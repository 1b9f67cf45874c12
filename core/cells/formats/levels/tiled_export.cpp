#include "core/cells/design/material_json.h"
#include "core/cells/formats/appearance.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/cells/formats/levels/tiled_objects.h"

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
        const Rgb colour = id == 0 ? backdrop : material.colours.front();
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

} // namespace

TiledExport writeTiledMap(const WorldSetup &world, std::span<const Layer> layers,
                          const QString &tilesName)
{
    TiledExport result;
    const ObjectLayer &objects = world.settings.objects;
    QXmlStreamWriter xml(&result.map);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("map");
    xml.writeAttribute("version", "1.8");
    xml.writeAttribute("orientation", "orthogonal");
    xml.writeAttribute("renderorder", "right-down");
    xml.writeAttribute("backgroundcolor", toText(backdrop));
    writeNumbers(xml, {{"width", world.size.width},
                       {"height", world.size.height},
                       {"tilewidth", tilePixels},
                       {"tileheight", tilePixels},
                       {"nextlayerid", static_cast<int>(layers.size()) + 2},
                       {"nextobjectid", static_cast<int>(objects.objects.size()) + 1}});
    writeTiledProperties(xml, {{"cells_per_tile", "1"}});
    result.tiles = writeTileset(xml, *world.materials, tilesName);

    int id = 0;
    for (const Layer &layer : layers) {
        if (layer.isReference) {
            result.warnings.append(Tr::tr("Reference layers are left out."));
            continue;
        }
        const CellLayer &cells = CellLayer::of(*layer.content);
        cells.tiles.forEachTile([&](Point, const LayerTile &tile) {
            if (!tile.isPlain())
                result.warnings.append(Tr::tr("Cells' own colours and temperatures are left out."));
        });
        xml.writeStartElement("layer");
        xml.writeAttribute("name", xmlTextOf(layer.name));
        writeNumbers(xml, {{"id", ++id},
                           {"width", world.size.width},
                           {"height", world.size.height},
                           {"visible", layer.isVisible},
                           {"locked", layer.isLocked}});
        xml.writeStartElement("data");
        xml.writeAttribute("encoding", "base64");
        xml.writeAttribute("compression", "zlib");
        xml.writeCharacters(QString::fromLatin1(encodedTilesOf(cells)));
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeStartElement("objectgroup");
    xml.writeAttribute("name", "Objects");
    writeNumbers(xml, {{"id", ++id}, {"visible", objects.isVisible}, {"locked", objects.isLocked}});
    for (int number = 0; const SceneObject &object : objects.objects)
        writeTiledObject(xml, object, ++number, tilePixels);
    xml.writeEndDocument();
    result.warnings.removeDuplicates();
    return result;
}

} // namespace silt::cells
