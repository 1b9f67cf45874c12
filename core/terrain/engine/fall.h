#pragma once

#include "core/terrain/engine/live_state.h"

namespace silt::terrain {

/// Releases the loose spans that have nothing beneath them, so that they fall.
void loosen(LiveState &live);

/// Moves the clods on by a tick, and lands those that reach something. `cell` is a column's width
/// in metres.
void fall(LiveState &live, double cell);

/// Merges the clods, from index `first` on, that have the same place and material.
void joinClods(LiveState &live, std::size_t first);

} // namespace silt::terrain
