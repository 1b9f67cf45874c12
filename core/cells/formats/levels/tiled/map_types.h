#pragma once

#include "core/cells/formats/levels/tiled/link_properties.h"

// A marker's class becomes a user type, and its properties the fields of that type.
namespace silt::cells {

/// A class that is called as one of Silt's own types gets a `_` after it.
std::string userTypeNameOf(const QString &className);
QString classNameOf(const std::string &userType);

/// The map's property that defines types in full, with what a class cannot say.
constexpr auto typesKey = "silt.types";

/// Moves that property out of a map's. Throws `Error`.
std::vector<UserType> takeDeclaredTypes(const XmlNode &map, TiledProperties &properties);

class MapTypes
{
public:
    /// A declared type is complete, so the other properties of its objects stay properties.
    explicit MapTypes(std::vector<UserType> declared);

    /// Makes or extends the type of a marker's class, as far as a scene has room.
    void learnFrom(const MapObject &marker, Size size);
    /// Gives a marker its type, and moves those properties that suit its fields into them. Returns
    /// false if its class has no type.
    bool takeFields(const MapObject &marker, const QTransform &toCells, const MapLinks &links,
                    TiledProperties &properties, SceneObject &object) const;

    const std::vector<UserType> &all() const { return m_types; }

private:
    std::vector<UserType> m_types;
    std::ptrdiff_t m_declared;
};

} // namespace silt::cells
