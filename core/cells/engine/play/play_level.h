#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Ends a tick of a level: works out the signals, and applies those that bear on the player and
/// on how the level ends.
void finishPlayTick(LiveState &live);

/// Carries out as much of a move as the level's puzzle allows now.
void makeMove(LiveState &live, const Move &move);

} // namespace silt::cells
