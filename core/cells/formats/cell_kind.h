#pragma once

#include "core/cells/engine/world_setup.h"
#include "core/scene/kind.h"

namespace silt::cells {

const Kind &cellKind();

/// A design with one layer, which is empty unless there is content for it.
Design cellDesign(const WorldSetup &world, const QString &layerName,
                  ContentPointer content = nullptr);

} // namespace silt::cells
