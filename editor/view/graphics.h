#pragma once

namespace silt {

enum class Graphics { Painter, SoftwareOpenGl, HardwareOpenGl };

/// Call this before the application object exists.
void prepareGraphics();

/// Returns the best graphics that this machine has. It tries a context of its own, because a
/// QOpenGLWidget without one crashes rather than fails.
Graphics probeGraphics();

} // namespace silt
