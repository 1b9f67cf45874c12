#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/engine/state/state.h"

namespace silt::cells {

/// Makes a body of each piece of solid on the loose layers of a composed world, and attaches the
/// joints. The lowest layer comes first.
void addLooseBodies(State &state, std::span<const ShownLayer> layers, const WorldSetup &setup,
                    Random random);

} // namespace silt::cells
