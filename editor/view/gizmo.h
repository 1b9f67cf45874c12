#pragma once

#include "core/mesh/lens.h"
#include "core/mesh/pose.h"

#include <QPolygonF>

class QPainter;

namespace silt {

/// Three arrows that move a pose and three rings that turn it, of one size on the screen.
class Gizmo
{
public:
    struct Handle
    {
        bool isRing = false;
        int axis = 0;

        bool operator==(const Handle &) const = default;
    };

    /// `pose` is in the lens's units. `scale` is how many pixels the screen takes for one.
    Gizmo(const Pose &pose, const Lens &lens, double scale);

    std::optional<Handle> handleAt(QPointF pixel) const;
    /// What a short drag of a handle adds to the pose.
    Pose changeBetween(Handle handle, QPointF from, QPointF to) const;

    void draw(QPainter &painter) const;
    void highlight(std::optional<Handle> handle, QPainter &painter) const;

private:
    /// The rings lie so that each changes just one of the pose's angles.
    glm::mat3 frameOf(int ring) const;
    QPolygonF lineOf(Handle handle) const;

    Pose m_pose;
    Lens m_lens;
    double m_scale;
    float m_length;
};

} // namespace silt
