#include "editor/cells/views/joint_marks.h"

#include "editor/view/marks.h"
#include "editor/widgets/swatch.h"

#include <QPainter>

namespace silt::cells {
namespace {

/// Draws the parts of a joint. Their sizes count in points, so that they show at any zoom.
class JointPen
{
public:
    JointPen(const FlatCamera &camera, QPainter &painter, const QColor &colour, double width)
        : m_camera(camera)
        , m_painter(painter)
        , m_colour(colour)
        , m_width(width)
    {
    }

    double cellsOf(double points) const
    {
        return points * m_painter.device()->devicePixelRatioF() / m_camera.zoom();
    }

    void line(const std::vector<Vector> &places) const
    {
        QPolygonF pixels;
        for (const Vector place : places)
            pixels.append(pixelAt(m_camera, place));
        drawMark(m_painter, pixels, m_colour, m_width);
    }

    void dot(Vector place, double size) const
    {
        drawMark(m_painter, QPolygonF(QList{pixelAt(m_camera, place)}), m_colour, size);
    }

    std::vector<Vector> arc(Vector centre, double radius, double from, double to) const
    {
        constexpr int pieces = 20;
        std::vector<Vector> places;
        for (int index = 0; index <= pieces; ++index)
            places.push_back(
                centre
                + Rotation::by(std::lerp(from, to, static_cast<double>(index) / pieces)).axis
                      * cellsOf(radius));
        return places;
    }

    void arrowhead(Vector tip, Vector way) const
    {
        const Vector back = way * cellsOf(-4);
        line({tip + back + perpendicular(back) * 0.8, tip, tip + back - perpendicular(back) * 0.8});
    }

private:
    const FlatCamera &m_camera;
    QPainter &m_painter;
    QColor m_colour;
    double m_width;
};

void drawHinge(const SceneObject &hinge, const JointPose &pose, bool isChosen, const JointPen &pen)
{
    constexpr double up = -radiansPerTurn / 4;
    const Vector centre = pose.ends[0];
    pen.line(pen.arc(centre, 4.5, 0, radiansPerTurn));
    pen.dot(centre, 2);
    if (hinge.motor) {
        const double sense = *hinge.motor < 0 ? -1 : 1;
        const double end = up + pose.turns[0] + sense * radiansPerTurn / 6;
        const std::vector<Vector> arrow = pen.arc(centre, 13, end - sense * 2.2, end);
        pen.line(arrow);
        pen.arrowhead(arrow.back(), perpendicular(Rotation::by(end - sense * 0.2).axis) * sense);
    }
    if (hinge.limits && isChosen) {
        constexpr double radius = 26;
        const auto angleOf = [&](double degrees) {
            return up + pose.turns[1] + std::clamp(degrees, -360.0, 360.0) * radiansPerDegree;
        };
        pen.line(
            pen.arc(centre, radius, angleOf(hinge.limits->lowest), angleOf(hinge.limits->highest)));
        const Vector needle = Rotation::by(up + pose.turns[0]).axis;
        pen.line({centre + needle * pen.cellsOf(4.5), centre + needle * pen.cellsOf(radius + 3)});
    }
}

void drawSlider(const SceneObject &slider, const JointPose &pose, const JointPen &pen)
{
    const Vector way = axisOf(slider, pose);
    const Vector along = way * pen.cellsOf(6);
    const Vector aside = perpendicular(way) * pen.cellsOf(3.5);
    const Vector carriage = pose.ends[0];
    if (slider.limits) {
        const std::array stops{pose.ends[1] + way * slider.limits->lowest,
                               pose.ends[1] + way * slider.limits->highest};
        pen.line({stops[0], stops[1]});
        for (const Vector stop : stops)
            pen.line({stop - aside, stop + aside});
    }
    pen.line({carriage - along * 3.0, carriage + along * 3.5});
    pen.arrowhead(carriage + along * 3.5, way);
    pen.line({carriage - along - aside, carriage + along - aside, carriage + along + aside,
              carriage - along + aside, carriage - along - aside});
}

} // namespace

QPointF pixelAt(const FlatCamera &camera, Vector place)
{
    return QPointF(camera.origin()) + QPointF(place.x + 0.5, place.y + 0.5) * camera.zoom();
}

void drawJoint(const SceneObject &joint, const JointPose &pose, JointMark mark,
               const FlatCamera &camera, QPainter &painter)
{
    const bool isChosen = mark == JointMark::Chosen;
    const QColor colour = toQColor(colourOfJoint(joint.type));
    const double width = isChosen ? 2 : 1.25;
    const JointPen pen(camera, painter, colour, width);
    if (joint.isLine()) {
        if (mark != JointMark::Plain)
            JointPen(camera, painter, colour, width + 0.5).line(courseOf(joint, pose));
        for (const Vector end : pose.ends)
            pen.dot(end, isChosen ? 8 : 5);
    } else if (joint.type == SceneObject::Type::Hinge) {
        drawHinge(joint, pose, isChosen, pen);
    } else {
        drawSlider(joint, pose, pen);
    }
    if (isChosen && !joint.name.empty())
        drawLabel(painter, pixelAt(camera, pose.ends[0] + Vector(1, -0.4) * pen.cellsOf(30)),
                  QString::fromStdString(joint.name), colour);
}

void drawGrip(const State &state, const FlatCamera &camera, QPainter &painter)
{
    if (!state.bodies || !state.bodies->grip)
        return;
    const Vector hold = state.bodies->placeOf(state.bodies->grip->end);
    const JointPen pen(camera, painter, Qt::white, 1.25);
    pen.line({hold, state.bodies->grip->target});
    pen.dot(hold, 6);
}

} // namespace silt::cells
