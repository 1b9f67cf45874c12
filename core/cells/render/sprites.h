#pragma once

#include "core/cells/engine/play/objects.h"

namespace silt::cells {

/// Returns null for a type of object that a player does not see. An object that can be on or off
/// has a row for each, with off first.
const SpriteSheet *builtInSprite(SceneObject::Type type);

} // namespace silt::cells
