#pragma once

#include "core/cells/design/generators/generators.h"

namespace silt::cells {

/// Returns the open cells of caves that a player can walk through. `room` marks the cells that may
/// be opened. The result is empty if not even one passage fits.
CellMask walkableCavesIn(const CellMask &room, const Caves &caves, const Site &site);

} // namespace silt::cells
