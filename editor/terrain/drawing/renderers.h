#pragma once

#include "core/mesh/lens.h"
#include "core/mesh/model.h"
#include "editor/view/renderer.h"

namespace silt::terrain {

/// Gives the same models again for whatever has not changed.
using PropSource = std::function<std::vector<Prop>(const Snapshot &, const Lens &)>;

/// With textures and shadows.
std::unique_ptr<GlRenderer> createGlPropRenderer(PropSource source);
std::unique_ptr<RasterRenderer> createRasterPropRenderer(PropSource source);

} // namespace silt::terrain
