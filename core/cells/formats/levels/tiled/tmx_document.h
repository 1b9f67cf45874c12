#pragma once

#include "core/cells/formats/levels/tiled/properties.h"

#include <QDir>
#include <QPointF>
#include <functional>
#include <pugixml.hpp>

namespace silt::cells {

/// A map's XML, to be changed in place, so that all that Silt does not know of it survives. Layers
/// and objects are its elements. Throws `Error`.
class TmxDocument
{
public:
    using Element = pugi::xml_node;
    using Writer = std::function<void(QXmlStreamWriter &)>;

    explicit TmxDocument(const QByteArray &text);

    Element map() const { return m_document.document_element(); }
    bool isInfinite() const { return map().attribute("infinite").as_bool(); }
    /// Returns the layers that the map began with, the lowest first, with groups flattened.
    const std::vector<Element> &layers() const { return m_layers; }
    /// Returns an element of `layers()`.
    Element layer(int position) const;
    /// Returns an object by its position in a layer as that began.
    Element object(int layer, int position) const;

    /// Rewrites the paths for a map in another folder. Returns the files that they lead to.
    QStringList relocate(const QDir &from, const QDir &to);
    /// Moves the objects and the image layers.
    void moveAllButTiles(QPointF pixels);

    /// Adds an element as the last child of `parent`.
    static Element append(Element parent, const Writer &write);
    /// Adds a layer at the top, as a "layer" or an "objectgroup".
    Element addLayer(const char *type, const QString &name);
    int newObjectId() { return ++m_lastObjectId; }
    /// Moves a layer to above another, or for none to the bottom. It lies where it did, and stays
    /// out of groups that would hide or tint it.
    void moveAbove(Element layer, Element lower);

    QByteArray toBytes();

private:
    void collectLayers(Element group, int depth);

    pugi::xml_document m_document;
    std::vector<Element> m_layers;
    std::vector<std::vector<Element>> m_objects; ///< of each layer
    int m_lastLayerId = 0;
    int m_lastObjectId = 0;
};

} // namespace silt::cells
