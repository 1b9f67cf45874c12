#pragma once

#include "editor/view/graphics.h"
#include "editor/view/kind_editor.h"
#include "editor/view/overlay.h"

namespace silt {

/// Everything in one picture of the canvas.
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
        /// After each picture, with how long it kept the window's thread busy.
        std::function<void(Milliseconds)> drawn;
        /// OpenGL turned out not to be up to it.
        std::function<void(const QString &)> failed;
    };

    static std::unique_ptr<Surface> create(Graphics graphics, const KindEditor &editor,
                                           Client client);
    virtual ~Surface() = default;

    virtual QWidget &widget() = 0;
    /// The real pixel of the window at which the picture begins.
    virtual QPoint cornerInWindow() = 0;
    /// For when the window may have changed by less than a scaled unit, which no event tells.
    virtual void forgetCorner() {}
};

} // namespace silt
