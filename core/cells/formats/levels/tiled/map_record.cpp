#include "core/cells/formats/levels/tiled/map_record.h"

#include "core/base/hasher.h"
#include "core/cells/formats/levels/linked_parts.h"
#include "core/cells/formats/user_type_json.h"
#include "core/io/files.h"

#include <QXmlStreamWriter>

namespace silt::cells {
namespace {

constexpr int maxRecordedDistance = 1 << 28;

int divideRoundingDown(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

/// Spreads every bit over the whole result. Saved scenes depend on its exact values.
std::uint64_t scrambled(std::uint64_t value)
{
    for (const std::uint64_t factor : {0x9e3779b97f4a7c15U, 0xd6e8feb86659fd93U})
        value = (value ^ value >> 32) * factor;
    return value ^ value >> 32;
}

Point recordedPoint(const XmlNode &node)
{
    return {node.whole("x", -maxRecordedDistance, maxRecordedDistance),
            node.whole("y", -maxRecordedDistance, maxRecordedDistance)};
}

Size recordedSize(const XmlNode &node, const char *width, const char *height)
{
    return {node.whole(width, 1, maxSide), node.whole(height, 1, maxSide)};
}

Box recordedBox(const XmlNode &node)
{
    return {recordedPoint(node),
            {node.whole("width", 0, maxRecordedDistance),
             node.whole("height", 0, maxRecordedDistance)}};
}

void recordBox(QXmlStreamWriter &xml, const char *element, std::int64_t id, const Box &box)
{
    xml.writeEmptyElement(element);
    xml.writeAttribute("id", QString::number(id));
    writeNumbers(xml, {{"x", box.corner.x},
                       {"y", box.corner.y},
                       {"width", box.size.width},
                       {"height", box.size.height}});
}

void recordGrid(QXmlStreamWriter &xml, const char *element, const TileGrid &grid)
{
    const auto &[corner, size] = grid.tiles;
    if (grid.tiles.isEmpty())
        return;
    xml.writeStartElement(element);
    writeNumbers(
        xml, {{"x", corner.x}, {"y", corner.y}, {"width", size.width}, {"height", size.height}});
    grid.write(xml, TileGrid::Encoding::Zlib);
    xml.writeEndElement();
}

MapRecord::DrawnLayer recordedLayer(const XmlNode &node, WorkBudget &budget)
{
    MapRecord::DrawnLayer layer{recordedPoint(node)};
    if (const std::optional<XmlNode> checksums = node.child("checksums"))
        layer.checksums = TileGrid::read(*checksums, budget);
    if (const std::optional<XmlNode> beneath = node.child("beneath"))
        layer.beneath = TileGrid::read(*beneath, budget);
    for (const XmlNode &tile : node.children("tile"))
        layer.footprints.ofTiles[static_cast<Gid>(tile.number("id", 1, UINT32_MAX))] =
            recordedBox(tile);
    for (const XmlNode &object : node.children("object"))
        layer.footprints.ofObjects[object.whole("id", 0, INT_MAX)] = recordedBox(object);
    return layer;
}

} // namespace

Box SquareGrid::cellsOf(Point place) const
{
    // A far chunk of an infinite map may lie beyond the range of a whole number.
    const auto start = [](int first, std::int64_t index, int side) {
        return static_cast<int>(std::clamp<std::int64_t>(first + index * side, -maxRecordedDistance,
                                                         maxRecordedDistance));
    };
    return {{start(corner.x, place.x, square.width), start(corner.y, place.y, square.height)},
            square};
}

Box SquareGrid::squaresUnder(const Box &cells) const
{
    const auto squareAt = [&](Point cell) {
        return Point{divideRoundingDown(cell.x - corner.x, square.width),
                     divideRoundingDown(cell.y - corner.y, square.height)};
    };
    return cells.isEmpty()
               ? Box()
               : Box::spanning(squareAt(cells.corner), squareAt(cells.end() - Point{1, 1}));
}

TileGrid SquareGrid::checksumsOf(const CellLayer &layer, const MaterialTable &materials) const
{
    std::array<std::uint64_t, MaterialTable::maxMaterials + 1> names{1};
    for (const MaterialId id : materials.ids()) {
        Hasher hasher;
        hasher.add(std::as_bytes(std::span(materials[id].id)));
        names[indexOf(id)] = static_cast<std::uint64_t>(hasher.result());
    }
    TileGrid sums{squaresUnder({{}, layer.tiles.cells()})};
    sums.gids.resize(sums.tiles.size.area());
    const Point start = cellsOf(sums.tiles.corner).corner;
    layer.forEachPainted([&](Point place, const LayerCell &cell) {
        const std::div_t across = std::div(place.x - start.x, square.width);
        const std::div_t down = std::div(place.y - start.y, square.height);
        const std::uint64_t look = cell.tint ? cell.tint->packed(255 - cell.transparency) : 0;
        const auto within = static_cast<std::uint64_t>(down.rem) * square.width + across.rem;
        sums.gids[sums.tiles.indexOf(sums.tiles.corner + Point{across.quot, down.quot})] +=
            static_cast<Gid>(scrambled(names[indexOf(*cell.ink)] ^ (look << 32 | within)));
    });
    return sums;
}

LowerLayers::LowerLayers(Size size)
    : m_seen(std::make_shared<const CellLayer>(size))
{
}

TileGrid LowerLayers::checksumsAt(TileGrid wanted, const SquareGrid &grid,
                                  const MaterialTable &materials)
{
    if (wanted.tiles.isEmpty())
        return {};
    for (const ContentPointer &layer : std::exchange(m_waiting, {})) {
        if (auto both = m_seen->pasted(CellLayer::of(*layer), {}))
            m_seen = std::move(both);
    }
    const TileGrid sums = grid.checksumsOf(*m_seen, materials);
    wanted.tiles.forEach([&](Point square) {
        if (Gid &sum = wanted.gids[wanted.tiles.indexOf(square)]; sum != 0)
            sum = sums.at(square) | 1;
    });
    for (const Box &cells : m_flattened)
        (grid.squaresUnder(cells) & wanted.tiles).forEach([&](Point square) {
            wanted.gids[wanted.tiles.indexOf(square)] = 0;
        });
    return wanted;
}

QString MapRecord::fingerprintOfElement(SceneObject object, const MaterialTable &materials)
{
    object.shift(Point() - object.box.corner, 2 * maxSide);
    if (object.takesUserType())
        object = {.type = object.type, .box = object.box, .points = object.points};
    return fingerprintOfObject(object, materials);
}

QString MapRecord::fingerprintOfTypes(std::span<const UserType> types)
{
    return fingerprintOf(writeUserTypes(types).toText());
}

MapRecord MapRecord::read(const QByteArray &bytes)
{
    const XmlNode root = XmlNode::parse(bytes);
    root.whole("version", 1, 1);
    const Size pixels = recordedSize(root, "tilewidth", "tileheight");
    MapRecord record{{{pixels.width, pixels.height},
                      recordedSize(root, "squarewidth", "squareheight"),
                      {root.number("left", -1e12, 1e12), root.number("top", -1e12, 1e12)},
                      recordedSize(root, "width", "height")},
                     static_cast<Gid>(root.whole("freegid", 1, INT_MAX))};
    WorkBudget budget;
    for (const XmlNode &layer : root.children("layer"))
        record.layers[layer.whole("id", 0, INT_MAX)] = recordedLayer(layer, budget);
    for (const XmlNode &object : root.children("object"))
        record.objects.push_back({object.whole("layer", 0, INT_MAX), object.whole("id", 0, INT_MAX),
                                  object["fingerprint"], recordedPoint(object), object["name"],
                                  object["type"], propertiesOf(object)});
    record.impliedTypes = root["types"];
    return record;
}

QByteArray MapRecord::toBytes() const
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartElement("record");
    writeNumbers(xml, {{"version", 1},
                       {"width", frame.size.width},
                       {"height", frame.size.height},
                       {"tilewidth", frame.tilePixels.width()},
                       {"tileheight", frame.tilePixels.height()},
                       {"squarewidth", frame.tileCells.width},
                       {"squareheight", frame.tileCells.height},
                       {"freegid", static_cast<int>(firstFreeGid)}});
    xml.writeAttribute("left", TypedProperty::real({}, frame.origin.x()).value);
    xml.writeAttribute("top", TypedProperty::real({}, frame.origin.y()).value);
    xml.writeAttribute("types", impliedTypes);
    for (const auto &[position, layer] : layers) {
        xml.writeStartElement("layer");
        writeNumbers(xml, {{"id", position}, {"x", layer.corner.x}, {"y", layer.corner.y}});
        recordGrid(xml, "checksums", layer.checksums);
        recordGrid(xml, "beneath", layer.beneath);
        for (const auto &[gid, box] : layer.footprints.ofTiles)
            recordBox(xml, "tile", gid, box);
        for (const auto &[object, box] : layer.footprints.ofObjects)
            recordBox(xml, "object", object, box);
        xml.writeEndElement();
    }
    for (const PlacedObject &object : objects) {
        xml.writeStartElement("object");
        writeNumbers(xml, {{"layer", object.layer},
                           {"id", object.position},
                           {"x", object.corner.x},
                           {"y", object.corner.y}});
        xml.writeAttribute("fingerprint", object.fingerprint);
        xml.writeAttribute("name", object.name);
        xml.writeAttribute("type", object.type);
        std::vector<TypedProperty> properties;
        for (const auto &[name, value] : object.properties.asKeyValueRange())
            properties.push_back({name, value});
        writeTiledProperties(xml, properties);
        xml.writeEndElement();
    }
    xml.writeEndElement();
    return bytes;
}

} // namespace silt::cells
