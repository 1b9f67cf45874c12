#pragma once

#include "core/scene/kind.h"

namespace silt::terrain {

const Kind &terrainKind();

/// Makes a design with one layer.
Design terrainDesign(SetupPointer setup, const QString &layerName, ContentPointer content);

} // namespace silt::terrain
