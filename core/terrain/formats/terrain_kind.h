#pragma once

#include "core/scene/kind.h"

namespace silt::terrain {

const Kind &terrainKind();

/// With one layer.
Design terrainDesign(SetupPointer setup, const QString &layerName, ContentPointer content);

} // namespace silt::terrain
