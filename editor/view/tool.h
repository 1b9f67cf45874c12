#pragma once

#include "core/base/geometry.h"

#include <QObject>
#include <vector>

namespace silt {

/// What the pointer does on the canvas. The canvas keeps the keys and buttons that move the camera.
class Tool : public QObject
{
    Q_OBJECT

public:
    enum class Button { Primary, Secondary };

    // A drag is one press, any number of moves, and one release.
    virtual void press(Point cell, Button button) = 0;
    virtual void move(Point cell) = 0;
    virtual void release() = 0;
    /// Returns whether the key meant something to the tool.
    virtual bool pressKey(Qt::Key key) = 0;

    /// The cells that a press would affect: one span a row, from the top.
    virtual std::vector<Span> footprint(Point cell) const = 0;

Q_SIGNALS:
    void footprintChanged();
};

} // namespace silt
