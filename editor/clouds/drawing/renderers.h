#pragma once

#include "core/clouds/engine/world_setup.h"
#include "core/mesh/model.h"
#include "editor/view/renderer.h"

namespace silt::clouds {

/// A source returns the same models again for as long as nothing has changed.
using InstanceSource = std::function<const std::vector<ModelInstance> &()>;

std::unique_ptr<GlRenderer> createGlCloudRenderer(InstanceSource source);
std::unique_ptr<RasterRenderer> createRasterCloudRenderer(InstanceSource source);

} // namespace silt::clouds
