#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/cells/formats/levels/tiled/map_layers.h"

#include <QSet>

// A link is a property of its target that refers to the source's id. So Tiled draws it as an arrow,
// and it survives a renaming there. A broken link has no source, and is kept as a name.
namespace silt::cells {

/// `ids` has the id in the map of each of the layer's objects.
std::vector<TypedProperty> linkPropertiesOf(const SceneObject &target, const ObjectLayer &layer,
                                            std::span<const int> ids);
bool isLinkProperty(const QString &name);

/// The type of a property that refers to an entity of LDtk. It becomes a name even where it is no
/// field, as the id would lead nowhere.
constexpr auto entityPropertyType = "entity";

/// Turns the ids in a map's links and references into names.
class MapLinks
{
public:
    /// `imported` has the objects that the scene gets.
    MapLinks(std::span<const MapLayer> layers, std::span<const MapObject *const> imported);

    /// Tiled's names may be empty or the same, but what a link or a reference leads to needs one of
    /// its own.
    std::string nameOf(const MapObject &object) const;
    /// Returns a name such as `#7` if there is no such object.
    std::string nameOfId(const QString &id) const;
    std::vector<std::string> takeInputs(TiledProperties &properties) const;

private:
    /// Gives each of the objects with such an id a name that none of the others has.
    void nameApart(std::span<const MapObject *const> objects, const QSet<QString> &ids);

    QMap<QString, QString> m_names; ///< by id
};

} // namespace silt::cells
