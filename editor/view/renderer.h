#pragma once

#include "core/scene/simulation.h"
#include "editor/view/camera.h"

#include <QFuture>

class QPainter;

namespace silt {

/// Draws the world, and leaves alone what a flat camera sees around it. It may keep what it drew
/// last, so as to redo only what has changed.
class Renderer
{
public:
    virtual ~Renderer() = default;

    /// Starts on another thread as much of a picture's work as is worth doing there. Drawing that
    /// picture is quick once the future has finished.
    virtual std::optional<QFuture<void>> prepare(const SnapshotPointer & /*world*/,
                                                 const Camera & /*camera*/)
    {
        return std::nullopt;
    }
};

/// Needs OpenGL 3.3, and its context current from construction to destruction. Throws `Error` if
/// the driver cannot do what it needs.
class GlRenderer : public Renderer
{
public:
    virtual void draw(const Snapshot &world, const Camera &camera) = 0;
};

class RasterRenderer : public Renderer
{
public:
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
