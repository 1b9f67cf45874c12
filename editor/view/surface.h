#pragma once

#include "editor/view/graphics.h"
#include "editor/view/kind_editor.h"
#include "editor/view/overlay.h"

namespace silt {

/// Holds everything that goes into one picture of the canvas.
struct Picture
{
    SnapshotPointer world;
    const Camera &camera;
    QColor surround;
    Overlay overlay;
};

/// The widget that the canvas draws on, with OpenGL or without. It takes no input.
class Surface
{
public:
    struct Client
    {
        std::function<Picture()> picture;
        /// Called after each picture, with how long it kept the window's thread busy.
        std::function<void(Milliseconds)> drawn;
        /// Called with the reason if OpenGL turns out to be unable to draw the world.
        std::function<void(const QString &)> failed;
    };

    static std::unique_ptr<Surface> create(Graphics graphics, const RendererFactory &renderers,
                                           Client client);
    virtual ~Surface() = default;

    virtual QWidget &widget() = 0;
    /// It is null until there has been something to draw with OpenGL.
    virtual Renderer *renderer() = 0;
    /// Returns the real pixel of the window at which the picture begins.
    virtual QPoint cornerInWindow() = 0;
    /// Call this when the window may have changed by less than a scaled unit, which no event
    /// reports.
    virtual void forgetCorner() {}
};

} // namespace silt
