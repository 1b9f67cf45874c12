#pragma once

#include "core/scene/scene_format.h"
#include "core/terrain/engine/world_setup.h"

namespace silt::terrain {

/// A layer has saved columns, strata laid over those, and strokes made on both. Silt writes only
/// the columns; strata and strokes are for files written by hand.
PendingLayer prepareLayer(const JsonNode &layer, const WorldSetup &world, BundleReader &bundle);

} // namespace silt::terrain
