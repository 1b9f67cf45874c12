#include "core/cells/formats/levels/tiled/field_properties.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/io/json_reader.h"

#include <QXmlStreamWriter>

namespace silt::cells {
namespace {

struct FieldTranslator
{
    using Properties = std::vector<TypedProperty>;

    Properties operator()(double number) const { return {TypedProperty::real(name, number)}; }
    Properties operator()(bool isOn) const { return {{name, isOn ? "true" : "false", "bool"}}; }
    Properties operator()(const std::string &text) const
    {
        return {{name, QString::fromStdString(text)}};
    }
    Properties operator()(const UserType::Choice &choice) const { return (*this)(choice.name); }
    Properties operator()(Rgb colour) const
    {
        return {{name, toText(colour).insert(1, "ff"), "color"}};
    }
    Properties operator()(Point offset) const
    {
        const QPoint place =
            placement.toPixels.map(QPoint(corner.x + offset.x, corner.y + offset.y));
        return {TypedProperty::whole(name + ".x", place.x()),
                TypedProperty::whole(name + ".y", place.y())};
    }
    Properties operator()(const UserType::Reference &reference) const
    {
        // Tiled takes 0 for no object.
        const std::optional<std::size_t> target = objectCalled(layer, reference.name);
        return {{name, QString::number(target ? placement.ids[*target] : 0), "object"}};
    }

    QString name;
    Point corner;
    const ObjectPlacement &placement;
    const ObjectLayer &layer;
};

} // namespace

std::vector<TypedProperty> fieldPropertiesOf(const SceneObject &object, const ObjectLayer &layer,
                                             const ObjectPlacement &placement)
{
    std::vector<TypedProperty> properties;
    for (const UserType::Field &field : fieldsOf(object, layer)) {
        const FieldTranslator translator{QString::fromStdString(field.name), object.box.corner,
                                         placement, layer};
        std::ranges::copy(std::visit(translator, fieldValueOf(object, field)),
                          std::back_inserter(properties));
    }
    return properties;
}

void writeTiledPoints(QXmlStreamWriter &xml, const SceneObject &object,
                      const ObjectPlacement &placement)
{
    QStringList pairs;
    for (const Point point : object.points)
        pairs.append(QString("%1,%2")
                         .arg(point.x * placement.toPixels.m11())
                         .arg(point.y * placement.toPixels.m22()));
    xml.writeEmptyElement(object.type == SceneObject::Type::Path ? "polyline" : "polygon");
    xml.writeAttribute("points", pairs.join(' '));
}

} // namespace silt::cells
