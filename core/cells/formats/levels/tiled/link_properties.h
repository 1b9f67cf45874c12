#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/cells/formats/levels/tiled/map_layers.h"

// A link is a property of its target that refers to the source's id. So Tiled draws it as an arrow,
// and it survives a renaming there. A broken link has no source, and is kept as a name.
namespace silt::cells {

/// `ids` has the id in the map of each of the layer's objects.
std::vector<TypedProperty> linkPropertiesOf(const SceneObject &target, const ObjectLayer &layer,
                                            std::span<const int> ids);
bool isLinkProperty(const QString &name);

/// Turns the ids in a map's links into names.
class MapLinks
{
public:
    explicit MapLinks(std::span<const MapLayer> layers);

    /// Tiled's names may be empty or the same, but a link's source needs one of its own.
    std::string nameOf(const MapObject &object) const;
    std::vector<std::string> takeInputs(TiledProperties &properties) const;

private:
    QMap<QString, QString> m_sourceNames; ///< by id
};

} // namespace silt::cells
