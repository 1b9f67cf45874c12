#pragma once

#include "core/base/scenery.h"
#include "core/cells/formats/levels/tiled/map_objects.h"
#include "core/scene/layer_group.h"

#include <QColor>

namespace silt::cells {

/// A layer of a map, with what it inherits from the groups that it is in.
struct MapLayer
{
    enum class Type { Tiles, Objects, Image };

    /// An image without a material would fill the level if it became wall.
    bool isBackdrop() const { return type == Type::Image && material.isEmpty(); }
    /// Returns the nearest that a backdrop can come to its opacity and its parallax.
    Backdrop backdrop() const;

    XmlNode node;
    Type type = Type::Tiles;
    QPointF offset; ///< in pixels
    QPointF parallax{1, 1};
    QColor tint = Qt::white; ///< its alpha is the layer's opacity
    bool isVisible = true;
    bool isLocked = false;
    bool isLoose = false;
    QString material;
    std::vector<LayerGroup> groups; ///< the outermost first

    std::vector<MapObject> objects; ///< in the order of the file
    QImage image;
};

/// Returns the layers, the lowest first, with groups flattened. Reports their features that a
/// scene's layers lack. Throws `Error`.
std::vector<MapLayer> readMapLayers(const XmlNode &map, MapObjectReader &objects, MapFiles &files,
                                    ImportReport &report);

} // namespace silt::cells
