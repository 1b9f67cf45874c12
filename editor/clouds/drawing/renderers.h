#pragma once

#include "core/clouds/engine/world_setup.h"
#include "core/mesh/model.h"
#include "editor/view/renderer.h"

namespace silt::clouds {

/// Gives the same models again for as long as nothing has changed.
using PropSource = std::function<const std::vector<Prop> &()>;

std::unique_ptr<GlRenderer> createGlCloudRenderer(PropSource source);
std::unique_ptr<RasterRenderer> createRasterCloudRenderer(PropSource source);

} // namespace silt::clouds
