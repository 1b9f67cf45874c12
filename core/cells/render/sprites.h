#pragma once

#include "core/cells/engine/play/objects.h"

namespace silt::cells {

/// Returns null for a type of object that a player does not see. An object that can be on or off
/// has a row for each, with off first.
const SpriteSheet *builtInSprite(SceneObject::Type type);
/// Returns the object's own sprite, or else the built-in one that suits it.
const SpriteSheet *spriteOf(const SceneObject &object);

} // namespace silt::cells
