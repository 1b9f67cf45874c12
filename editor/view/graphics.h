#pragma once

namespace silt {

enum class Graphics { Painter, SoftwareOpenGl, HardwareOpenGl };

/// To be called before the application object exists.
void prepareGraphics();

/// The best that this machine has. It tries a context of its own, because a QOpenGLWidget without
/// one crashes rather than fails.
Graphics probeGraphics();

} // namespace silt
