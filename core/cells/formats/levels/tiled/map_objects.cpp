#include "core/cells/formats/levels/tiled/map_objects.h"

namespace silt::cells {
namespace {

constexpr double maxObjectDistance = 1e9;

QPolygonF pointsOfOutline(const XmlNode &outline)
{
    QPolygonF points;
    for (const QString &pair : outline["points"].simplified().split(' ', Qt::SkipEmptyParts)) {
        const auto coordinate = [&](const QString &text) {
            bool isNumber = false;
            const double value = text.toDouble(&isNumber);
            if (!isNumber || std::isnan(value) || std::abs(value) > maxObjectDistance)
                outline.fail(Tr::tr("“%1” is no point").arg(pair.left(40)));
            return value;
        };
        points.append({coordinate(pair.section(',', 0, 0)), coordinate(pair.section(',', 1))});
    }
    return points;
}

/// Overrides the members of `object` that a template's or an object's element specifies, and leaves
/// the rest as they are.
void overrideWith(const XmlNode &node, Tilesets &tilesets, MapObject &object)
{
    const auto number = [&](const char *name, double usual) {
        return node.number(name, -maxObjectDistance, maxObjectDistance, usual);
    };
    if (!node["name"].isEmpty())
        object.name = node["name"];
    if (!classOf(node).isEmpty())
        object.type = classOf(node);
    if (const auto gid = static_cast<Gid>(node.number("gid", 0, UINT32_MAX, 0)); gid != 0)
        object.tile = &tilesets.tileOf(gid);
    if (node.has("visible"))
        object.isVisible = node["visible"] != "0";
    if (const QSizeF size(number("width", 0), number("height", 0)); !size.isNull())
        object.box.setSize(size);
    object.position = {number("x", 0), number("y", 0)};
    object.rotation = number("rotation", object.rotation);
    object.opacity = std::clamp(number("opacity", object.opacity), 0.0, 1.0);
    for (const XmlNode &shape : node.children()) {
        if (shape.name() == u"polygon" || shape.name() == u"polyline") {
            object.shape =
                shape.name() == u"polygon" ? MapObject::Shape::Polygon : MapObject::Shape::Polyline;
            object.points = pointsOfOutline(shape);
            object.box = object.points.boundingRect();
        } else if (shape.name() != u"properties") {
            object.shape =
                shape.name() == u"point" ? MapObject::Shape::Box : MapObject::Shape::Other;
        }
        if (shape.name() == u"text")
            object.properties["text"] = QString::fromUtf8(shape.text());
    }
    object.properties.insert(propertiesOf(node));
    object.propertyTypes.insert(propertyTypesOf(node));
}

void inheritFromTile(const MapTile &tile, QSize gridSize, MapObject &object)
{
    if (object.type.isEmpty())
        object.type = tile.type;
    object.properties.insert(std::exchange(object.properties, tile.properties));
    object.propertyTypes.insert(std::exchange(object.propertyTypes, tile.propertyTypes));

    QSizeF size = object.box.size();
    if (size.isEmpty())
        size = tile.source.isEmpty() ? gridSize : tile.source.size();
    object.box = {{-tile.anchor.x() * size.width(), -tile.anchor.y() * size.height()}, size};
}

} // namespace

QTransform MapObject::placement() const
{
    return QTransform::fromTranslate(position.x(), position.y()).rotate(rotation);
}

QRectF MapObject::bounds() const
{
    return placement().mapRect(tile ? tile->placeIn(box) : box);
}

MapObjectReader::MapObjectReader(Tilesets &tilesets, MapFiles &files, QSize gridSize)
    : m_tilesets(tilesets)
    , m_files(files)
    , m_gridSize(gridSize)
{
}

MapObject MapObjectReader::read(const XmlNode &node)
{
    MapObject object{node};
    if (!node["template"].isEmpty()) {
        const QString path = MapFiles::pathOf({}, node["template"]);
        if (Template *base = templateAt(path))
            withErrorContext(path, [&] { overrideWith(base->object, base->tilesets, object); });
        else
            object.lacksTemplate = true;
    }
    overrideWith(node, m_tilesets, object);
    if (object.tile)
        inheritFromTile(*object.tile, m_gridSize, object);
    return object;
}

MapObjectReader::Template *MapObjectReader::templateAt(const QString &path)
{
    const auto [entry, isNew] = m_templates.try_emplace(path);
    std::optional<Template> &found = entry->second;
    if (const std::optional<XmlNode> root = isNew ? m_files.objectTemplate(path) : std::nullopt) {
        withErrorContext(path, [&] {
            const std::optional<XmlNode> object = root->child("object");
            if (!object)
                root->fail(Tr::tr("“%1” is missing").arg("object"));
            found.emplace(Template{*object, Tilesets(*root, path, m_files)});
        });
    }
    return found ? &*found : nullptr;
}

} // namespace silt::cells
