#pragma once

#include "core/scene/simulation.h"
#include "editor/view/camera.h"

class QPainter;

namespace silt {

// Both renderers draw the world, and leave alone what a flat camera sees around it. They may keep
// what they drew last, so as to redo only what has changed.

/// Needs OpenGL 3.3, and its context current from construction to destruction. Throws `Error` if
/// the driver cannot do what it needs.
class GlRenderer
{
public:
    virtual ~GlRenderer() = default;

    virtual void draw(const Snapshot &world, const Camera &camera) = 0;
};

class RasterRenderer
{
public:
    virtual ~RasterRenderer() = default;

    /// The painter's units are real pixels.
    virtual void draw(const Snapshot &world, const Camera &camera, QPainter &painter) = 0;
};

class RendererFactory
{
public:
    virtual ~RendererFactory() = default;

    virtual std::unique_ptr<GlRenderer> createGlRenderer() const = 0;
    virtual std::unique_ptr<RasterRenderer> createRasterRenderer() const = 0;
};

} // namespace silt
