#pragma once

#include "core/clouds/formats/picture/instances.h"
#include "editor/view/renderer.h"

namespace silt::clouds {

/// A source returns the same models again for as long as nothing has changed.
using DrawingSource = std::function<Drawing()>;

std::unique_ptr<GlRenderer> createGlCloudRenderer(DrawingSource source);
std::unique_ptr<RasterRenderer> createRasterCloudRenderer(DrawingSource source);

} // namespace silt::clouds
