#include "core/cells/formats/levels/tiled_objects.h"

#include "core/cells/engine/flyer.h"
#include "core/cells/formats/levels/tiled_data.h"

#include <QLocale>
#include <QPolygonF>
#include <QXmlStreamWriter>

namespace silt::cells {
namespace {

using Type = SceneObject::Type;

constexpr double farthest = 1e9;

/// In the pixels of its layer, and whether that is all there is to its shape.
std::pair<QRectF, bool> boundsOf(const XmlNode &node)
{
    const auto number = [&](const char *name) { return node.number(name, -farthest, farthest, 0); };
    // A tile stands on its place, and anything else hangs from it.
    QRectF box(0, node.has("gid") ? -number("height") : 0, number("width"), number("height"));
    bool isBox = !node.child("ellipse") && !node.has("template") && number("rotation") == 0;
    for (const char *shape : {"polygon", "polyline"}) {
        for (const XmlNode &outline : node.children(shape)) {
            QPolygonF points;
            for (const QString &pair : outline["points"].split(' ', Qt::SkipEmptyParts))
                points.append({qBound(-farthest, pair.section(',', 0, 0).toDouble(), farthest),
                               qBound(-farthest, pair.section(',', 1).toDouble(), farthest)});
            box = points.boundingRect();
            isBox = false;
        }
    }
    return {
        QTransform::fromTranslate(number("x"), number("y")).rotate(number("rotation")).mapRect(box),
        isBox};
}

void takeSettings(const XmlNode &node, QMap<QString, QString> &properties, SceneObject &object)
{
    const auto take = [&]<typename Number>(const char *name, Number &target, double lowest,
                                           double highest) {
        if (!properties.contains(name))
            return;
        bool isNumber = false;
        const double value = properties.take(name).toDouble(&isNumber);
        if (!isNumber || std::isnan(value) || value < lowest || value > highest)
            node.fail(Tr::tr("its property “%1” has to be a number from %2 to %3")
                          .arg(name)
                          .arg(lowest)
                          .arg(highest));
        target = static_cast<Number>(value);
    };
    if (object.type == Type::Gate) {
        take("opens", object.opens, 1, SceneObject::latestTick);
        return;
    }
    take("rate", object.rate, 0, SceneObject::highestRate);
    take("direction", object.direction, -360, 360);
    take("speed", object.speed, 0, Flyer::topSpeed);
    take("start", object.start, 0, SceneObject::latestTick);
    if (properties.contains("end"))
        take("end", object.end.emplace(), 0, SceneObject::latestTick);
}

} // namespace

SceneObject readTiledObject(const XmlNode &node, const QTransform &toCells, StandIns &materials,
                            ImportReport &report)
{
    const auto [pixels, isBox] = boundsOf(node);
    const QRectF cells = toCells.mapRect(pixels);
    const auto within = [](double value, int lowest) {
        return qRound(std::clamp<double>(value, lowest, longestSide));
    };
    SceneObject object{.name = node["name"].toStdString(),
                       .box = {{within(cells.x(), -longestSide), within(cells.y(), -longestSide)},
                               {within(cells.width(), 1), within(cells.height(), 1)}}};

    QMap<QString, QString> properties = propertiesOf(node);
    const QString type = node[node.has("class") ? "class" : "type"];
    // A game's own gates have no material.
    if ((type == "emitter" || type == "gate") && properties.contains("material")) {
        object.type = type == "gate" ? Type::Gate : Type::Emitter;
        const QString name = properties.take("material");
        if (!materials.find(name))
            report.warnings.append(
                Tr::tr("There is no material “%1”, so it has a stand-in.").arg(name));
        const Phase phase = object.type == Type::Gate ? Phase::Fixed : Phase::Powder;
        object.material =
            materials.idOf(materials.provideNamed(name, phase, {255, 0, 255})).toStdString();
        takeSettings(node, properties, object);
    } else if (!type.isEmpty() && !properties.contains("class")) {
        properties["class"] = type;
    }
    for (const auto &[name, value] : properties.asKeyValueRange()) {
        if (object.properties.size() < SceneObject::mostProperties)
            object.properties.push_back({name.toStdString(), value.toStdString()});
        else
            report.note(
                {Tr::tr("properties past an object's first %1").arg(SceneObject::mostProperties),
                 {},
                 1,
                 Mapping::Fit::LeftOut});
    }
    report.note(isBox ? Mapping{Tr::tr("objects"), Tr::tr("objects"), 1}
                      : Mapping{Tr::tr("objects of other shapes, or from templates"),
                                Tr::tr("boxes"), 1, Mapping::Fit::Approximated});
    return object;
}

void writeTiledObject(QXmlStreamWriter &xml, const SceneObject &object, int id, int pixelsACell)
{
    std::vector<std::pair<QString, QString>> properties;
    QString type;
    for (const auto &[name, value] : object.properties) {
        if (name == "class" && object.type == Type::Marker)
            type = QString::fromStdString(value);
        else
            properties.emplace_back(QString::fromStdString(name), QString::fromStdString(value));
    }
    const auto add = [&](const char *name, double value) {
        properties.emplace_back(name, QString::number(value, 'f', QLocale::FloatingPointShortest));
    };
    if (object.type != Type::Marker) {
        type = object.type == Type::Gate ? "gate" : "emitter";
        properties.emplace_back("material", QString::fromStdString(object.material));
    }
    if (object.type == Type::Gate)
        add("opens", object.opens);
    if (object.type == Type::Emitter) {
        add("rate", object.rate);
        add("direction", object.direction);
        add("speed", object.speed);
        add("start", object.start);
        if (object.end)
            add("end", *object.end);
    }

    xml.writeStartElement("object");
    xml.writeAttribute("id", QString::number(id));
    xml.writeAttribute("name", xmlTextOf(QString::fromStdString(object.name)));
    xml.writeAttribute("type", xmlTextOf(type));
    const auto &[corner, size] = object.box;
    for (const auto &[name, cells] : {std::pair("x", corner.x),
                                      {"y", corner.y},
                                      {"width", size.width},
                                      {"height", size.height}})
        xml.writeAttribute(name, QString::number(cells * pixelsACell));
    writeTiledProperties(xml, properties);
    xml.writeEndElement();
}

void writeTiledProperties(QXmlStreamWriter &xml,
                          const std::vector<std::pair<QString, QString>> &properties)
{
    xml.writeStartElement("properties");
    for (const auto &[name, value] : properties) {
        xml.writeEmptyElement("property");
        xml.writeAttribute("name", xmlTextOf(name));
        xml.writeAttribute("value", xmlTextOf(value));
    }
    xml.writeEndElement();
}

QString xmlTextOf(QString text)
{
    return text.removeIf([](QChar character) {
        return (character < u' ' && character != '\n' && character != '\t')
               || character.isNonCharacter();
    });
}

} // namespace silt::cells
