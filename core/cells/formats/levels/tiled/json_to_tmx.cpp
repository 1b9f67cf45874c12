#include "core/cells/formats/levels/tiled/json_to_tmx.h"

#include "core/formats/xml.h"
#include "core/io/error.h"
#include "core/io/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QXmlStreamWriter>

namespace silt::cells {
namespace {

QString textOfJson(const QJsonValue &value)
{
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    return value.isDouble() ? QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)
                            : xmlTextOf(value.toString());
}

QString propertyTypeOf(const QJsonValue &value)
{
    static const QMap<QJsonValue::Type, QString> types{{QJsonValue::Bool, "bool"},
                                                       {QJsonValue::Double, "float"},
                                                       {QJsonValue::Object, "class"},
                                                       {QJsonValue::Array, "list"}};
    return types.value(value.type());
}

/// Joins a list with commas. Text stays as it is.
QString listedNumbers(const QJsonValue &list)
{
    QString text = textOfJson(list);
    for (const QJsonValue number : list.toArray())
        text += (text.isEmpty() ? "" : ",") + textOfJson(number);
    return text;
}

/// A JSON object, with its path from the root.
struct JsonPart
{
    QJsonObject members;
    QString path;

    QJsonValue operator[](const char *key) const { return members[QLatin1String(key)]; }
    bool has(const char *key) const { return members.contains(QLatin1String(key)); }
    QString pathTo(const char *key) const { return path.isEmpty() ? key : path + '.' + key; }
    JsonPart part(const char *key) const { return {(*this)[key].toObject(), pathTo(key)}; }

    std::vector<JsonPart> list(const char *key) const
    {
        if (has(key) && !(*this)[key].isArray())
            throw Error(pathTo(key) + ": " + Tr::tr("it has to be a list"));
        std::vector<JsonPart> parts;
        for (const QJsonValue item : (*this)[key].toArray())
            parts.push_back({item.toObject(), pathTo(key) + QString("[%1]").arg(parts.size())});
        return parts;
    }
};

class TmxTranslator
{
public:
    explicit TmxTranslator(QByteArray &tmx)
        : m_xml(&tmx)
    {
    }

    void writeRoot(const JsonPart &root)
    {
        if (root.has("layers")) {
            open("map", root);
            for (const JsonPart &tileset : root.list("tilesets"))
                writeTileset(tileset);
            for (const JsonPart &layer : root.list("layers"))
                writeLayer(layer);
        } else if (root.has("object")) {
            open("template", root);
            if (root.has("tileset"))
                writeTileset(root.part("tileset"));
            writeObject(root.part("object"));
        } else if (root.has("tilewidth")) {
            writeTileset(root);
        } else {
            open("unknown", root);
        }
        m_xml.writeEndDocument();
    }

private:
    /// Starts an element with the plain values as its attributes, and with the properties.
    void open(const QString &name, const JsonPart &part)
    {
        m_xml.writeStartElement(name);
        m_xml.writeAttribute(jsonPathAttribute, part.path);
        const auto isSmallLetter = [](QChar letter) { return letter >= u'a' && letter <= u'z'; };
        for (auto member = part.members.begin(); member != part.members.end(); ++member) {
            const QString key = member.key();
            if (key.isEmpty() || key == "data" || !std::ranges::all_of(key, isSmallLetter))
                continue;
            if (member->isBool())
                m_xml.writeAttribute(key, member->toBool() ? "1" : "0");
            else if (member->isDouble() || member->isString())
                m_xml.writeAttribute(key, textOfJson(*member));
        }
        m_xml.writeStartElement("properties");
        writeMembers(part["properties"]);
        close();
    }

    void close() { m_xml.writeEndElement(); }

    void writeLeaf(const QString &name, const JsonPart &part)
    {
        open(name, part);
        close();
    }

    /// Properties come as an array. A class's members, and the properties of files from before
    /// Tiled 1.2, come as an object.
    void writeMembers(const QJsonValue &members)
    {
        for (int index = 0; const QJsonValue item : members.toArray())
            writeProperty(item["name"].toString(QString::number(index++)), item["value"],
                          item["type"].toString(), item["propertytype"].toString());
        const QJsonObject named = members.toObject();
        for (auto member = named.begin(); member != named.end(); ++member)
            writeProperty(member.key(), *member);
    }

    /// An item of a list has no name.
    void writeProperty(const std::optional<QString> &name, const QJsonValue &value,
                       QString type = {}, const QString &customType = {})
    {
        m_xml.writeStartElement(name ? "property" : "item");
        if (name)
            m_xml.writeAttribute("name", xmlTextOf(*name));
        // A class's members have no stated type.
        if (type.isEmpty())
            type = propertyTypeOf(value);
        if (!type.isEmpty())
            m_xml.writeAttribute("type", xmlTextOf(type));
        if (!customType.isEmpty())
            m_xml.writeAttribute("propertytype", xmlTextOf(customType));
        if (value.isArray()) {
            for (const QJsonValue item : value.toArray())
                writeProperty(std::nullopt, item.isObject() ? item["value"] : item,
                              item["type"].toString(), item["propertytype"].toString());
        } else if (value.isObject()) {
            m_xml.writeStartElement("properties");
            writeMembers(value);
            close();
        } else {
            m_xml.writeAttribute("value", textOfJson(value));
        }
        close();
    }

    void writeImageOf(const JsonPart &owner)
    {
        if (owner.has("image"))
            writeLeaf("image", {{{"source", owner["image"]},
                                 {"trans", owner["transparentcolor"]},
                                 {"width", owner["imagewidth"]},
                                 {"height", owner["imageheight"]}},
                                owner.pathTo("image")});
    }

    /// Before Tiled 1.2, tiles and their properties were two objects with the ids as keys.
    static std::vector<JsonPart> tilesOf(const JsonPart &tileset)
    {
        if (tileset["tiles"].isArray())
            return tileset.list("tiles");
        const QJsonObject tiles = tileset["tiles"].toObject();
        const QJsonObject properties = tileset["tileproperties"].toObject();
        QStringList ids = tiles.keys() + properties.keys();
        ids.removeDuplicates();
        std::vector<JsonPart> parts;
        for (const QString &id : std::as_const(ids)) {
            QJsonObject tile = tiles[id].toObject();
            tile.insert("id", id);
            tile.insert("properties", properties[id]);
            parts.push_back({tile, tileset.pathTo("tiles") + '.' + xmlTextOf(id)});
        }
        return parts;
    }

    void writeTileset(const JsonPart &tileset)
    {
        open("tileset", tileset);
        writeImageOf(tileset);
        for (const char *part : {"tileoffset", "grid", "transformations"}) {
            if (tileset.has(part))
                writeLeaf(part, tileset.part(part));
        }
        for (const JsonPart &tile : tilesOf(tileset)) {
            open("tile", tile);
            writeImageOf(tile);
            if (tile.has("objectgroup")) {
                open("objectgroup", tile.part("objectgroup"));
                for (const JsonPart &shape : tile.part("objectgroup").list("objects"))
                    writeObject(shape);
                close();
            }
            m_xml.writeStartElement("animation");
            for (const JsonPart &frame : tile.list("animation"))
                writeLeaf("frame", frame);
            close();
            close();
        }
        if (tileset.has("wangsets")) {
            m_xml.writeStartElement("wangsets");
            for (const JsonPart &set : tileset.list("wangsets"))
                writeTerrains(set);
            close();
        }
        close();
    }

    void writeTerrains(const JsonPart &set)
    {
        open("wangset", set);
        for (const JsonPart &colour : set.list("colors"))
            writeLeaf("wangcolor", colour);
        for (JsonPart tile : set.list("wangtiles")) {
            tile.members["wangid"] = listedNumbers(tile["wangid"]);
            writeLeaf("wangtile", tile);
        }
        close();
    }

    void writeLayer(const JsonPart &layer)
    {
        const QString type = layer["type"].toString();
        const QStringList types{"tilelayer", "objectgroup", "imagelayer", "group"};
        if (!types.contains(type))
            throw Error(layer.path + ": "
                        + Tr::tr("its “type” has to be one of %1").arg(types.join(", ")));
        open(type == "tilelayer" ? "layer" : type, layer);
        if (type == "tilelayer")
            writeData(layer);
        writeImageOf(layer);
        for (const JsonPart &object : layer.list("objects"))
            writeObject(object);
        for (const JsonPart &child : layer.list("layers"))
            writeLayer(child);
        close();
    }

    void writeData(const JsonPart &layer)
    {
        open("data", {{{"encoding", layer["encoding"].toString("csv")},
                       {"compression", layer["compression"]}},
                      layer.pathTo("data")});
        m_xml.writeCharacters(listedNumbers(layer["data"]));
        for (const JsonPart &chunk : layer.list("chunks")) {
            open("chunk", chunk);
            m_xml.writeCharacters(listedNumbers(chunk["data"]));
            close();
        }
        close();
    }

    void writeObject(const JsonPart &object)
    {
        open("object", object);
        for (const char *shape : {"ellipse", "capsule", "point"}) {
            if (object[shape].toBool())
                m_xml.writeEmptyElement(shape);
        }
        for (const char *shape : {"polygon", "polyline"}) {
            QStringList points;
            for (const JsonPart &point : object.list(shape))
                points.append(textOfJson(point["x"]) + ',' + textOfJson(point["y"]));
            if (object.has(shape))
                writeLeaf(shape, {{{"points", points.join(' ')}}, object.pathTo(shape)});
        }
        if (object.has("text")) {
            JsonPart style = object.part("text");
            const QString text = textOfJson(style.members.take("text"));
            open("text", style);
            m_xml.writeCharacters(text);
            close();
        }
        close();
    }

    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray translateTiledJson(const QByteArray &bytes)
{
    const QByteArray text = QByteArray::fromStdString(toStrictJson(bytes));
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        throw Error(Tr::tr("%1 (line %2)")
                        .arg(Tr::tr("it is not valid JSON: %1").arg(error.errorString()))
                        .arg(text.left(error.offset).count('\n') + 1));
    QByteArray tmx;
    TmxTranslator(tmx).writeRoot({document.object()});
    return tmx;
}

} // namespace silt::cells
