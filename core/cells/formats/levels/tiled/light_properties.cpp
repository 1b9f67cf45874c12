#include "core/cells/formats/levels/tiled/light_properties.h"

#include "core/io/json_reader.h"

#include <QColor>

namespace silt::cells {
namespace {

/// Tiled writes a colour with its opacity in front, which is ignored.
Rgb colourInProperty(const XmlNode &owner, const char *name, const QString &text)
{
    const QColor colour(text.trimmed());
    if (!colour.isValid())
        owner.fail(Tr::tr("its property “%1” has to be a colour such as #ff8000").arg(name));
    return Rgb::unpack(colour.rgb());
}

/// An empty value is how Tiled writes a colour that is not set.
void takeColour(const XmlNode &owner, TiledProperties &properties, const char *name, Rgb &target)
{
    if (const QString text = properties.take(name); !text.isEmpty())
        target = colourInProperty(owner, name, text);
}

TypedProperty colourProperty(const QString &name, Rgb colour)
{
    return {name, QColor(colour.packed()).name(QColor::HexArgb), "color"};
}

} // namespace

bool describesLamp(const QString &type, const TiledProperties &properties)
{
    bool isNumber = false;
    const double brightness = properties.value("brightness").toDouble(&isNumber);
    return type.trimmed().toLower() == "lamp" && isNumber && brightness >= 0
           && brightness <= SceneObject::maxBrightness;
}

std::vector<TypedProperty> lampPropertiesOf(const SceneObject &lamp)
{
    return {TypedProperty::real("brightness", lamp.brightness),
            colourProperty("colour", lamp.colour)};
}

void takeLampSettings(const XmlNode &node, TiledProperties &properties, SceneObject &lamp)
{
    takeNumber(node, properties, "brightness", lamp.brightness, 0, SceneObject::maxBrightness);
    takeColour(node, properties, "colour", lamp.colour);
}

std::vector<TypedProperty> sceneryPropertiesOf(const Scenery &scenery)
{
    QStringList sky;
    for (const Rgb colour : scenery.sky)
        sky.append(toText(colour));
    return {TypedProperty::real("silt.daylight", scenery.daylight),
            colourProperty("silt.daylight_colour", scenery.daylightColour),
            TypedProperty::real("silt.shadows", scenery.shadows),
            {"silt.sky", sky.join(' ')}};
}

void takeScenery(const XmlNode &map, TiledProperties &properties, Scenery &scenery)
{
    takeNumber(map, properties, "silt.daylight", scenery.daylight, 0, 1);
    takeColour(map, properties, "silt.daylight_colour", scenery.daylightColour);
    takeNumber(map, properties, "silt.shadows", scenery.shadows, 0, 1);
    const QStringList sky = properties.take("silt.sky").split(' ', Qt::SkipEmptyParts);
    for (const QString &colour : sky.mid(0, Scenery::maxSkyColours))
        scenery.sky.push_back(colourInProperty(map, "silt.sky", colour));
}

} // namespace silt::cells
