#pragma once

#include "core/cells/engine/play/level.h"
#include "core/cells/engine/play/objects.h"
#include "core/cells/formats/levels/stand_ins.h"
#include "core/cells/formats/levels/tiled/properties.h"

// The settings of a level, and of the objects that make a game of it, are Tiled's properties under
// the keys that a scene's file has. The functions that take properties throw `Error`.
namespace silt::cells {

/// Whether it is an object that the property `silt.type` describes.
bool isGameObject(SceneObject::Type type);
/// A game's own "player" or "exit" has no `silt.type`, and so stays a marker.
std::optional<SceneObject::Type> gameTypeOf(const TiledProperties &properties);

/// Any object may have some, such as a motor that follows a signal.
std::vector<TypedProperty> gamePropertiesOf(const SceneObject &object);
/// Whether an import would take a property of this name for a setting of the object.
bool isGameSetting(const SceneObject &object, const QString &name);
void takeGameSettings(const XmlNode &node, TiledProperties &properties, StandIns &materials,
                      QStringList &warnings, SceneObject &object);

std::vector<TypedProperty> levelPropertiesOf(const LevelSettings &level);
LevelSettings takeLevel(const XmlNode &map, TiledProperties &properties, StandIns &materials,
                        QStringList &warnings);

} // namespace silt::cells
