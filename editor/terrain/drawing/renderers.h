#pragma once

#include "core/mesh/model.h"
#include "core/mesh/perspective.h"
#include "editor/view/renderer.h"

namespace silt::terrain {

/// A source returns the same models again for whatever has not changed.
using InstanceSource =
    std::function<std::vector<ModelInstance>(const Snapshot &, const Perspective &)>;

/// Only this renderer draws textures and shadows.
std::unique_ptr<GlRenderer> createGlTerrainRenderer(InstanceSource source);
std::unique_ptr<RasterRenderer> createRasterTerrainRenderer(InstanceSource source);

} // namespace silt::terrain
