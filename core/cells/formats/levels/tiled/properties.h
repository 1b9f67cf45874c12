#pragma once

#include "core/formats/xml.h"
#include "core/io/tr.h"

#include <QMap>
#include <QTransform>
#include <cmath>
#include <span>

class QXmlStreamWriter;

namespace silt::cells {

/// Property values by name. A member of a class has a name such as `stats.health`, and an item of a
/// list one such as `route.0`.
using TiledProperties = QMap<QString, QString>;

constexpr int maxTiledDepth = 64;

TiledProperties propertiesOf(const XmlNode &owner);
/// Returns the type of each, such as `int`, in place of its value.
TiledProperties propertyTypesOf(const XmlNode &owner);
/// Returns the attribute that Tiled 1.9 calls `class`, and other versions call `type`.
QString classOf(const XmlNode &owner);

/// Moves a property into `target`, if it is there. An invalid value throws an `Error` that points
/// to `owner`.
template<typename Number>
void takeNumber(const XmlNode &owner, TiledProperties &properties, const char *name, Number &target,
                double lowest, double highest)
{
    if (!properties.contains(name))
        return;
    bool isNumber = false;
    const double value = properties.take(name).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < lowest || value > highest)
        owner.fail(Tr::tr("its property “%1” has to be a number from %2 to %3")
                       .arg(name)
                       .arg(lowest)
                       .arg(highest));
    target = static_cast<Number>(value);
}

/// A property to write, with the type that Tiled edits it as.
struct TypedProperty
{
    static TypedProperty whole(const QString &name, int value);
    static TypedProperty real(const QString &name, double value);

    QString name;
    QString value;
    const char *type = "string";
};

/// Says where a scene's objects go in a map.
struct ObjectPlacement
{
    QTransform toPixels;
    std::span<const int> ids; ///< the id in the map of each object
};

void writeNumbers(QXmlStreamWriter &xml,
                  std::initializer_list<std::pair<const char *, int>> numbers);
void writeTiledProperties(QXmlStreamWriter &xml, const std::vector<TypedProperty> &properties);

} // namespace silt::cells
