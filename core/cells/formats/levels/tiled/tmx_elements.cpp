#include "core/cells/formats/levels/tiled/tmx_elements.h"

#include "core/cells/formats/levels/tiled/tmx_document.h"

#include <QColor>
#include <QXmlStreamWriter>

namespace silt::cells::tmx {
namespace {

/// An attribute such as `visible`, whose unusual value a group passes on to all that is in it.
struct Switch
{
    const char *name = nullptr;
    bool usual = false;

    bool isSetOn(Element layer) const { return layer.attribute(name).as_bool(usual) != usual; }

    bool valueFor(Element layer) const
    {
        for (; isLayerOrGroup(layer); layer = layer.parent()) {
            if (isSetOn(layer))
                return !usual;
        }
        return usual;
    }

    void set(Element layer, bool value) const
    {
        if (valueFor(layer) == value)
            return;
        if (value != usual) {
            setNumber(layer, name, value ? 1 : 0);
            return;
        }
        // The group hands its setting down to its members, so that this one can differ.
        if (const Element group = layer.parent(); valueFor(group) != usual) {
            set(group, usual);
            for (const Element member : group.children()) {
                if (isLayerOrGroup(member))
                    set(member, !usual);
            }
        }
        layer.remove_attribute(name);
    }
};

constexpr Switch visibleSwitch{"visible", true};
constexpr Switch lockedSwitch{"locked", false};

} // namespace

bool isA(Element element, const char *name)
{
    return qstrcmp(element.name(), name) == 0;
}

bool isLayerOrGroup(Element element)
{
    return isA(element, "layer") || isA(element, "objectgroup") || isA(element, "imagelayer")
           || isA(element, "group");
}

QByteArray textOf(Element element)
{
    struct Collector final : pugi::xml_writer
    {
        void write(const void *data, std::size_t size) override
        {
            bytes.append(static_cast<const char *>(data), static_cast<qsizetype>(size));
        }

        QByteArray bytes;
    } collector;
    element.print(collector, " ", pugi::format_indent, pugi::encoding_utf8);
    return collector.bytes;
}

void setText(Element element, const char *attribute, const QString &text)
{
    const pugi::xml_attribute own = element.attribute(attribute);
    (own.empty() ? element.append_attribute(attribute) : pugi::xml_attribute(own))
        .set_value(qUtf8Printable(xmlTextOf(text)));
}

void setNumber(Element element, const char *attribute, double number)
{
    setText(element, attribute, TypedProperty::real({}, number).value);
}

void moveObject(Element object, QPointF pixels)
{
    if (pixels.isNull())
        return;
    setNumber(object, "x", object.attribute("x").as_double() + pixels.x());
    setNumber(object, "y", object.attribute("y").as_double() + pixels.y());
}

QPointF offsetOf(Element layer)
{
    QPointF sum;
    for (; isLayerOrGroup(layer); layer = layer.parent()) {
        // Before Tiled 0.15, an image layer had its offset in x and y.
        const bool isOld = isA(layer, "imagelayer") && layer.attribute("offsetx").empty()
                           && layer.attribute("offsety").empty();
        sum += {layer.attribute(isOld ? "x" : "offsetx").as_double(),
                layer.attribute(isOld ? "y" : "offsety").as_double()};
    }
    return sum;
}

void setOffset(Element layer, QPointF pixels)
{
    if (offsetOf(layer) == pixels)
        return;
    const QPointF own = pixels - offsetOf(layer.parent());
    setNumber(layer, "offsetx", own.x());
    setNumber(layer, "offsety", own.y());
}

bool isTinted(Element layer)
{
    for (; isLayerOrGroup(layer); layer = layer.parent()) {
        if (layer.attribute("opacity").as_double(1) != 1
            || QColor(layer.attribute("tintcolor").as_string("#ffffff")) != Qt::white)
            return true;
    }
    return false;
}

bool isShown(Element layer)
{
    return visibleSwitch.valueFor(layer);
}

bool isLocked(Element layer)
{
    return lockedSwitch.valueFor(layer);
}

void setShown(Element layer, bool isShown)
{
    visibleSwitch.set(layer, isShown);
}

void setLocked(Element layer, bool isLocked)
{
    lockedSwitch.set(layer, isLocked);
}

TileGrid tilesOf(Element layer, WorkBudget &budget)
{
    return TileGrid::read(XmlNode::parse(textOf(layer)), budget);
}

void setTiles(Element layer, const TileGrid &tiles, bool isInfinite)
{
    const bool wasCsv = qstrcmp(layer.child("data").attribute("encoding").value(), "csv") == 0;
    const auto encoding = wasCsv ? TileGrid::Encoding::Csv : TileGrid::Encoding::Zlib;
    layer.remove_child("data");
    layer.remove_attribute("x");
    layer.remove_attribute("y");
    if (!isInfinite && tiles.tiles.corner != Point()) {
        setNumber(layer, "x", tiles.tiles.corner.x);
        setNumber(layer, "y", tiles.tiles.corner.y);
    }
    setNumber(layer, "width", tiles.tiles.size.width);
    setNumber(layer, "height", tiles.tiles.size.height);
    TmxDocument::append(layer, [&](QXmlStreamWriter &xml) {
        if (isInfinite)
            tiles.writeChunks(xml, encoding);
        else
            tiles.write(xml, encoding);
    });
}

} // namespace silt::cells::tmx
