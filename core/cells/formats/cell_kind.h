#pragma once

#include "core/cells/engine/world_setup.h"
#include "core/scene/kind.h"

namespace silt::cells {

const Kind &cellKind();

/// Makes a design with one layer, which is empty if `content` is null.
Design cellDesign(const WorldSetup &world, const QString &layerName,
                  ContentPointer content = nullptr);

} // namespace silt::cells
