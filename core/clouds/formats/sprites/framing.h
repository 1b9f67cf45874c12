#pragma once

#include "core/clouds/formats/sprites/footage.h"

namespace silt::clouds {

/// Returns the view of one of a sprite's directions, in stage units.
Perspective perspectiveOf(const SpriteSetup &sprite, const SpriteFrame &frame,
                          const Settings &settings, int direction = 0);

/// Returns the sprite's own frame, or else the smallest that shows all of the footage in each of
/// its directions. If there is nothing to see, that is the room. Throws `Error`.
SpriteFrame frameFor(Footage &footage, const SpriteSetup &sprite, const Progress &progress);

} // namespace silt::clouds
