#pragma once

#include "core/cells/engine/state/state.h"
#include "core/cells/engine/world_setup.h"
#include "core/scene/scene_format.h"

// A live state is saved as named planes, each with a version of its own, so that a later engine can
// add planes and migrate the old ones.

namespace silt::cells {

/// Refuses a state that the engine could not have produced, as stepping it would not be safe.
State readStateFiles(const JsonNode &node, Tick tick, const WorldSetup &world,
                     BundleReader &bundle);
void writeStateFiles(const State &state, const MaterialTable &materials, Json &node,
                     BundleWriter &bundle);

} // namespace silt::cells
