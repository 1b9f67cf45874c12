#include "core/cells/formats/levels/tiled/map_layers.h"

namespace silt::cells {
namespace {

QColor tintWithin(const QColor &outer, const XmlNode &node)
{
    const QColor own = node["tintcolor"].isEmpty() ? Qt::white : QColor(node["tintcolor"]);
    if (!own.isValid())
        node.fail(Tr::tr("“tintcolor” has to be a colour such as #ff8000"));
    const auto opacity = static_cast<float>(node.number("opacity", 0, 1, 1));
    return QColor::fromRgbF(outer.redF() * own.redF(), outer.greenF() * own.greenF(),
                            outer.blueF() * own.blueF(), outer.alphaF() * own.alphaF() * opacity);
}

class LayerCollector
{
public:
    LayerCollector(MapObjectReader &objects, MapFiles &files, ImportReport &report)
        : m_objects(objects)
        , m_files(files)
        , m_report(report)
    {
    }

    void collect(const MapLayer &group, int depth, std::vector<MapLayer> &layers)
    {
        if (depth > maxTiledDepth)
            group.node.fail(Tr::tr("it is nested more than %1 levels deep").arg(maxTiledDepth));
        for (const XmlNode &node : group.node.children()) {
            if (node.name() == u"group")
                collect(within(group, node), depth + 1, layers);
            else if (node.name() == u"layer")
                layers.push_back(within(group, node));
            else if (node.name() == u"objectgroup")
                layers.push_back(withObjects(within(group, node)));
            else if (node.name() == u"imagelayer")
                layers.push_back(withImage(within(group, node)));
        }
    }

private:
    MapLayer within(const MapLayer &group, const XmlNode &node)
    {
        constexpr double maxOffset = 1e6;
        // Before Tiled 0.15, an image layer had its offset in x and y.
        const bool isOld = node.name() == u"imagelayer" && !node.has("offsetx");
        const QPointF offset(
            node.number(isOld ? "x" : "offsetx", -maxOffset, maxOffset, 0),
            node.number(isOld && !node.has("offsety") ? "y" : "offsety", -maxOffset, maxOffset, 0));
        TiledProperties properties = propertiesOf(node);
        MapLayer layer{
            .node = node,
            .offset = group.offset + offset,
            .parallax = {group.parallax.x() * node.number("parallaxx", -maxOffset, maxOffset, 1),
                         group.parallax.y() * node.number("parallaxy", -maxOffset, maxOffset, 1)},
            .tint = tintWithin(group.tint, node),
            .isVisible = group.isVisible && node["visible"] != "0",
            .isLocked = group.isLocked || node["locked"] == "1",
            .isLoose = group.isLoose || properties.value("loose") == "true",
            .material = properties.value("material", group.material),
            .groups = group.groups};
        if (node.name() == u"group")
            layer.groups.push_back({.name = node["name"].isEmpty() ? Tr::tr("Group") : node["name"],
                                    .isVisible = node["visible"] != "0",
                                    .isLocked = node["locked"] == "1"});
        properties.remove("loose");
        properties.remove("material");

        const auto leaveOut = [this](const QString &what, std::int64_t count) {
            m_report.note({what, {}, count, Mapping::Fit::LeftOut});
        };
        leaveOut(Tr::tr("properties of layers"), properties.size());
        if (node.has("mode") && node["mode"] != "normal")
            leaveOut(Tr::tr("blend modes of layers"), 1);
        return layer;
    }

    MapLayer withObjects(MapLayer layer)
    {
        layer.type = MapLayer::Type::Objects;
        for (const XmlNode &object : layer.node.children("object"))
            layer.objects.push_back(m_objects.read(object));
        return layer;
    }

    MapLayer withImage(MapLayer layer)
    {
        layer.type = MapLayer::Type::Image;
        if (const std::optional<XmlNode> image = layer.node.child("image"))
            layer.image = m_files.picture(*image, {});
        return layer;
    }

    MapObjectReader &m_objects;
    MapFiles &m_files;
    ImportReport &m_report;
};

} // namespace

Backdrop MapLayer::backdrop() const
{
    // Many nested groups can multiply a factor beyond all numbers.
    const double across = std::isnan(parallax.x()) ? 0 : parallax.x();
    return {.opacity = std::round(1000.0 * tint.alphaF()) / 1000,
            .parallax = std::clamp(across, 0.0, Backdrop::maxParallax)};
}

std::vector<MapLayer> readMapLayers(const XmlNode &map, MapObjectReader &objects, MapFiles &files,
                                    ImportReport &report)
{
    std::vector<MapLayer> layers;
    LayerCollector(objects, files, report).collect({map}, 0, layers);
    return layers;
}

} // namespace silt::cells
