#pragma once

#include "core/mesh/perspective.h"
#include "core/mesh/pose.h"

#include <QPolygonF>

class QPainter;

namespace silt {

/// Shows three arrows that move a pose and three rings that turn it, at a fixed size on the screen.
class Gizmo
{
public:
    struct Handle
    {
        bool isRing = false;
        int axis = 0;

        bool operator==(const Handle &) const = default;
    };

    /// `pose` is in the perspective's units. `scale` is the screen's device pixel ratio.
    Gizmo(const Pose &pose, const Perspective &perspective, double scale);

    std::optional<Handle> handleAt(QPointF pixel) const;
    /// Returns what a short drag of a handle adds to the pose.
    Pose changeBetween(Handle handle, QPointF from, QPointF to) const;

    void draw(QPainter &painter) const;
    void highlight(std::optional<Handle> handle, QPainter &painter) const;

private:
    /// The rings lie so that each changes just one of the pose's angles.
    glm::mat3 frameOf(int ring) const;
    QPolygonF lineOf(Handle handle) const;

    Pose m_pose;
    Perspective m_perspective;
    double m_scale;
    float m_length;
};

} // namespace silt
