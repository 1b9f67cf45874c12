#include "core/cells/formats/levels/tiled/tmx_document.h"

#include "core/cells/formats/levels/tiled/json_to_tmx.h"
#include "core/cells/formats/levels/tiled/tmx_elements.h"
#include "core/io/error.h"
#include "core/io/text.h"

#include <QXmlStreamWriter>

namespace silt::cells {
namespace {

using tmx::isA;

/// The translation from JSON writes every key and list that it looks for, set or not.
void tidyTranslation(pugi::xml_document &document)
{
    for (const pugi::xpath_node &found : document.select_nodes("//*")) {
        pugi::xml_node element = found.node();
        element.remove_attribute(jsonPathAttribute);
        if (!isA(element, "object") && !isA(element, "tile") && !isA(element, "property")
            && !isA(element, "item") && !isA(element, "wangset"))
            element.remove_attribute("type");
        for (const char *name : {"image", "encoding", "compression", "trans"}) {
            if (*element.attribute(name).value() == 0
                || (!isA(element, "data") && !isA(element, "image")))
                element.remove_attribute(name);
        }
    }
    for (const pugi::xpath_node &found :
         document.select_nodes("//properties[not(*)] | //animation[not(*)]"))
        found.node().parent().remove_child(found.node());
}

int highestIdIn(const pugi::xml_document &document, const char *query)
{
    int highest = 0;
    for (const pugi::xpath_node &found : document.select_nodes(query))
        highest = std::max(highest, found.attribute().as_int());
    return std::min(highest, INT_MAX / 2);
}

} // namespace

TmxDocument::TmxDocument(const QByteArray &text)
{
    const QByteArray utf8 = decodeText(text).toUtf8();
    m_document.load_buffer(utf8.constData(), utf8.size(),
                           pugi::parse_default | pugi::parse_comments, pugi::encoding_utf8);
    if (!isA(map(), "map"))
        throw Error(Tr::tr("it is not a map of Tiled"));
    if (!map().attribute(jsonPathAttribute).empty())
        tidyTranslation(m_document);
    collectLayers(map(), 0);
    m_lastLayerId = std::max(
        highestIdIn(m_document, "//layer/@id | //group/@id | //objectgroup/@id | //imagelayer/@id"),
        highestIdIn(m_document, "/map/@nextlayerid") - 1);
    m_lastObjectId = std::max(highestIdIn(m_document, "//object/@id"),
                              highestIdIn(m_document, "/map/@nextobjectid") - 1);
}

TmxDocument::Element TmxDocument::layer(int position) const
{
    if (position >= std::ssize(m_layers))
        throw Error(Tr::tr("the scene's record of it is damaged"));
    return m_layers[position];
}

TmxDocument::Element TmxDocument::object(int layer, int position) const
{
    if (layer >= std::ssize(m_objects) || position >= std::ssize(m_objects[layer]))
        throw Error(Tr::tr("the scene's record of it is damaged"));
    return m_objects[layer][position];
}

QStringList TmxDocument::relocate(const QDir &from, const QDir &to)
{
    // Tiled would otherwise export the copy over the original's export.
    map().child("editorsettings").remove_child("export");
    QStringList files;
    for (const pugi::xpath_node &found :
         m_document.select_nodes("//tileset/@source | //image/@source | //object/@template | "
                                 "//property[@type='file']/@value")) {
        const QString name = QString::fromUtf8(found.attribute().value()).replace('\\', '/');
        // A colon marks a URL, or one of Tiled's own resources.
        if (name.isEmpty() || name.contains(':'))
            continue;
        files.append(QDir::cleanPath(from.absoluteFilePath(name)));
        if (QDir::isRelativePath(name))
            found.attribute().set_value(qUtf8Printable(to.relativeFilePath(files.last())));
    }
    return files;
}

void TmxDocument::moveAllButTiles(QPointF pixels)
{
    for (const pugi::xpath_node &found :
         m_document.select_nodes("//objectgroup[not(parent::tile)]/object"))
        tmx::moveObject(found.node(), pixels);
    for (const pugi::xpath_node &found : m_document.select_nodes("//imagelayer"))
        tmx::setOffset(found.node(), tmx::offsetOf(found.node()) + pixels);
}

TmxDocument::Element TmxDocument::append(Element parent, const Writer &write)
{
    QByteArray text;
    QXmlStreamWriter xml(&text);
    write(xml);
    parent.append_buffer(text.constData(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    return parent.last_child();
}

TmxDocument::Element TmxDocument::addLayer(const char *type, const QString &name)
{
    const Element layer = map().append_child(type);
    tmx::setNumber(layer, "id", ++m_lastLayerId);
    tmx::setText(layer, "name", name);
    return layer;
}

// NOLINTBEGIN(readability-make-member-function-const): these change the tree through its handles.
void TmxDocument::moveAbove(Element layer, Element lower)
{
    const QPointF offset = tmx::offsetOf(layer);
    for (Element group = lower.parent(); isA(group, "group"); group = group.parent()) {
        if (!tmx::isShown(group) || tmx::isTinted(group))
            lower = group;
    }
    if (lower.empty())
        map().insert_move_before(layer, map().find_child(tmx::isLayerOrGroup));
    else
        lower.parent().insert_move_after(layer, lower);
    tmx::setOffset(layer, offset);
}

QByteArray TmxDocument::toBytes()
{
    tmx::setNumber(map(), "nextlayerid", m_lastLayerId + 1);
    tmx::setNumber(map(), "nextobjectid", m_lastObjectId + 1);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + tmx::textOf(map());
}
// NOLINTEND(readability-make-member-function-const)

void TmxDocument::collectLayers(Element group, int depth)
{
    if (depth > maxTiledDepth)
        throw Error(Tr::tr("it is nested more than %1 levels deep").arg(maxTiledDepth));
    for (const Element child : group.children()) {
        if (isA(child, "group")) {
            collectLayers(child, depth + 1);
        } else if (tmx::isLayerOrGroup(child)) {
            m_layers.push_back(child);
            m_objects.emplace_back(child.children("object").begin(),
                                   child.children("object").end());
        }
    }
}

} // namespace silt::cells
