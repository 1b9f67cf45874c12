#pragma once

#include "core/base/region.h"
#include "editor/view/camera.h"

#include <QColor>
#include <functional>

class QPainter;

namespace silt {

/// Holds what is drawn over a world.
struct Overlay
{
    QColor border;
    std::function<void(QPainter &)> annotation; ///< drawn under the outlines
    std::shared_ptr<const Region> selection;
    Region footprint;

    /// The painter's units are real pixels. Lines lie just outside the cells that they surround.
    void draw(QPainter &painter, const Camera &camera) const;
};

} // namespace silt
