#pragma once

#include "core/cells/render/specks.h"

#include <functional>

namespace silt::cells {

/// Draws the actors of a level, and those of its objects that a player sees. Each speck is at a
/// cell of the world.
void drawFigures(const WorldSetup &setup, const PlayState &play, Tick tick,
                 const std::function<void(const Speck &)> &add);

} // namespace silt::cells
