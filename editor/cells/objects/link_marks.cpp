#include "editor/cells/objects/link_marks.h"

#include "editor/cells/objects/outline_marks.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/view/marks.h"

#include <QGuiApplication>
#include <QPainter>

namespace silt::cells {
namespace {

/// Returns the share of a line from a mark's centre that lies within the mark.
double shareWithin(const QRectF &mark, const QLineF &line)
{
    constexpr double tiny = 1e-6;
    return std::min(mark.width() / std::max(std::abs(line.dx()), tiny),
                    mark.height() / std::max(std::abs(line.dy()), tiny))
           / 2;
}

} // namespace

QLineF lineBetween(const QRectF &from, const QRectF &to)
{
    const QLineF whole(from.center(), to.center());
    const double start = shareWithin(from, whole);
    const double end = 1 - shareWithin(to, whole);
    return start < end ? QLineF(whole.pointAt(start), whole.pointAt(end)) : whole;
}

std::vector<LinkMark> linkMarksOf(const ObjectMarks &marks)
{
    const std::vector<SceneObject> &objects = marks.layer.objects;
    if (!marks.layer.isVisible)
        return {};
    const double ratio = qGuiApp->devicePixelRatio();
    const Wiring wiring(marks.layer);
    std::vector<LinkMark> links;
    for (std::size_t target = 0; target < objects.size(); ++target) {
        for (const std::size_t source : wiring.sourcesOf(target)) {
            QLineF line = lineBetween(marks.rectOf(source), marks.rectOf(target));
            // Two objects that feed each other would share one line.
            if (std::ranges::count(wiring.sourcesOf(source), target) > 0)
                line.translate(QLineF::fromPolar(5 * ratio, line.angle() + 90).p2());
            links.push_back({objects[source].name, source, target, line});
        }
    }
    std::vector<int> stubs(objects.size());
    for (const Wiring::BrokenLink &link : wiring.brokenLinks()) {
        const QRectF mark = marks.rectOf(link.target);
        const QPointF end(mark.left(), mark.center().y());
        const QPointF start = end + QPointF(-44, 20 + 20 * stubs[link.target]++) * ratio;
        links.push_back({link.source, std::nullopt, link.target, {start, end}});
    }
    return links;
}

std::optional<LinkMark> linkAt(const ObjectMarks &marks, Point cell)
{
    const QPointF pixel = pixelAt(marks.camera, toVector(cell));
    double least = std::max(6 * qGuiApp->devicePixelRatio(), marks.camera.zoom());
    std::optional<LinkMark> nearest;
    for (const LinkMark &link : linkMarksOf(marks)) {
        if (const double distance = distanceToLine(QList{link.line.p1(), link.line.p2()}, pixel);
            distance <= least) {
            least = distance;
            nearest = link;
        }
    }
    return nearest;
}

void drawLinkArrow(QPainter &painter, const QLineF &line, const QColor &colour, double width)
{
    const auto barb = [&](double turn) {
        return line.p2()
               + QLineF::fromPolar(9 * painter.device()->devicePixelRatioF(), line.angle() + turn)
                     .p2();
    };
    drawMark(painter, QList{line.p1(), line.p2(), barb(155), line.p2(), barb(-155)}, colour, width);
}

void drawLinks(const ObjectMarks &marks, std::optional<std::size_t> chosen, QPainter &painter)
{
    constexpr QColor lit(255, 228, 70);
    for (const auto &[name, source, target, line] : linkMarksOf(marks)) {
        if (!source) {
            drawLinkArrow(painter, line, faultColour, 2);
            const QString text = QString::fromStdString(name).simplified().left(24) + " ?";
            const QPointF offset(-painter.fontMetrics().horizontalAdvance(text) - 10, 10);
            drawLabel(painter, line.p1() + offset * painter.device()->devicePixelRatioF(), text,
                      faultColour);
        } else if (isSignalOn(marks.world, *source)) {
            drawLinkArrow(painter, line, lit, 2.5);
        } else {
            const bool standsOut = chosen == source || chosen == target;
            drawLinkArrow(painter, line, standsOut ? QColor(235, 245, 255) : QColor(130, 165, 200),
                          1.25);
        }
    }
}

} // namespace silt::cells
