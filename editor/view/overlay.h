#pragma once

#include "editor/view/camera.h"

#include <QColor>
#include <functional>
#include <vector>

class QPainter;

namespace silt {

/// What is drawn over a world.
struct Overlay
{
    QColor border;
    std::function<void(QPainter &)> annotation; ///< under the footprint
    std::vector<Span> footprint;                ///< one span a row, from the top

    /// The painter's units are real pixels. Lines lie just outside the cells that they surround.
    void draw(QPainter &painter, const Camera &camera) const;
};

} // namespace silt
