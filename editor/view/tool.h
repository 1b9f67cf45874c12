#pragma once

#include "core/base/region.h"

#include <QObject>
#include <QPoint>
#include <span>

class QPainter;

namespace silt {

class Camera;

/// Decides what the pointer does on the canvas. The canvas keeps the keys and buttons that move the
/// camera.
class Tool : public QObject
{
    Q_OBJECT

public:
    enum class Button { Primary, Secondary };

    struct Pointer
    {
        Point cell;
        bool hasShift = false;
        double pressure = 1; ///< of a pen, up to 1
        QPoint pixel;
    };

    // A drag is one press, any number of moves, and one release.
    virtual void press(const Pointer &pointer, Button button) = 0;
    virtual void move(const Pointer & /*pointer*/) {}
    /// Takes the moves that came while the window was busy, of which there is at least one. Only a
    /// tool that leaves a trail needs more than the last.
    virtual void moveAlong(std::span<const Pointer> path) { move(path.back()); }
    virtual void release() {}
    /// Takes back whatever is under way. The rest of a drag is not passed on.
    virtual void cancel() {}
    /// Chooses the material at a cell as the one to paint with.
    virtual void pick(Point /*cell*/) {}
    /// Returns whether the key meant something to the tool.
    virtual bool pressKey(Qt::Key /*key*/) { return false; }

    /// Whether it would move the current layer as a whole, which then need not take paint.
    virtual bool movesLayer() const { return false; }

    /// Returns the cells that a press, or the end of the drag, would affect in a flat world.
    virtual Region footprint(const Pointer & /*pointer*/) const { return {}; }
    /// Draws any preview besides the footprint. The painter's units are real pixels.
    virtual void drawPreview(const Pointer & /*pointer*/, const Camera & /*camera*/,
                             QPainter & /*painter*/) const
    {
    }

Q_SIGNALS:
    void footprintChanged();
};

} // namespace silt
