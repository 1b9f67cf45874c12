#pragma once

#include "core/cells/engine/play/play_state.h"
#include "core/io/json.h"

namespace silt::cells {

/// Returns the field "play" of the command line's reports.
Json reportOf(const PlayState &play, const WorldSetup &setup);

} // namespace silt::cells
