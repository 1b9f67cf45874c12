#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/engine/world_setup.h"
#include "core/scene/scene_format.h"

// A layer is saved as a colour-keyed PNG, and another for its tints, so that any picture editor
// can change it.

namespace silt::cells {

PendingLayer prepareLayerFiles(const JsonNode &node, const WorldSetup &world, BundleReader &bundle);
void writeLayerFiles(const CellLayer &layer, const MaterialTable &materials, Json &node,
                     BundleWriter &bundle);

} // namespace silt::cells
