#pragma once

#include "editor/view/renderer.h"

namespace silt {

/// Draws with a kind's OpenGL renderer into memory, and paints that picture. Its `draw()` throws
/// `Error` if OpenGL fails.
///
/// This is for OpenGL in software. Once a window has had a QOpenGLWidget, Qt composes all of it
/// with OpenGL for as long as it lives, which in software costs more than most scenes do.
std::unique_ptr<RasterRenderer> createOffscreenRenderer(const RendererFactory &renderers);

} // namespace silt
