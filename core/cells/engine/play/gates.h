#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Takes a gate away at once.
void openGate(LiveState &live, const SceneObject &gate, const Region &spared = {});
/// Slides a gate a little toward open or shut. `openRows` counts from its bottom, or from its
/// right if it is wider than it is high.
void slideGate(LiveState &live, const SceneObject &gate, bool opens, int &openRows);
/// Takes the gates of an earlier layer out of a live world, and puts the present ones in.
void replaceGates(LiveState &live, const ObjectLayer &earlier);

} // namespace silt::cells
