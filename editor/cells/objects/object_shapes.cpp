#include "editor/cells/objects/object_shapes.h"

#include "editor/cells/objects/link_marks.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/objects/outline_marks.h"
#include "editor/view/marks.h"
#include "editor/widgets/swatch.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace silt::cells {
namespace {

QString chipTextOf(const SceneObject &object)
{
    using enum SceneObject::Type;
    const QString name = typeNameOf(object.type);
    if (object.type == Timer || object.type == Delay)
        return name + " · " + QString::number(object.ticks);
    return object.type == Count ? name + " ×" + QString::number(object.times) : name;
}

QFont chipFont()
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(11);
    font.setBold(true);
    return font;
}

void drawChip(const SceneObject &object, const QRectF &box, const MarkStyle &style,
              QPainter &painter)
{
    painter.setBrush(style.isOn ? style.colour : QColor(20, 22, 30, 225));
    painter.drawRoundedRect(box, 5, 5);
    painter.setFont(chipFont());
    painter.setPen(style.isOn ? QColor(Qt::black) : style.colour);
    painter.drawText(box, Qt::AlignCenter, chipTextOf(object));
}

/// Draws what tells apart the objects that the picture does not show.
void drawSymbol(const SceneObject &object, const QRectF &box, double zoom, const MarkStyle &style,
                QPainter &painter)
{
    using enum SceneObject::Type;
    const QPointF centre = box.center();
    if ((object.type == Emitter || object.type == Fan) && object.speed > 0) {
        painter.drawLine(
            QLineF::fromPolar(14 + 4 * object.speed, object.direction).translated(centre));
    } else if (object.type == Spark || object.type == Contact) {
        painter.drawPolyline(QPolygonF({{2, -6}, {-3, 1}, {3, -1}, {-2, 6}}).translated(centre));
    } else if (object.type == Text && !object.inputs.empty()) {
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, "…");
    } else if (object.type == Explosion) {
        for (int angle = 0; angle < 180; angle += 45) {
            const QPointF way = QLineF::fromPolar(5, angle).p2();
            painter.drawLine(centre - way, centre + way);
        }
        painter.setPen(QPen(style.colour, 1, Qt::DotLine));
        if (style.isChosen)
            painter.drawEllipse(centre, object.blast * zoom, object.blast * zoom);
    } else if (object.type == Creature && object.range && style.isChosen) {
        const QPointF reach(*object.range * zoom, 0);
        painter.setPen(QPen(style.colour, 1, Qt::DotLine));
        painter.drawLine(centre - reach, centre + reach);
    }
}

} // namespace

bool isArea(SceneObject::Type type)
{
    return type == SceneObject::Type::Zone || type == SceneObject::Type::Region;
}

bool isZoomedOut(double zoom)
{
    return zoom < 1.5 * qGuiApp->devicePixelRatio();
}

QSizeF chipSizeOf(const SceneObject &object, double zoom)
{
    if (isZoomedOut(zoom))
        return {10, 10};
    return {QFontMetrics(chipFont()).horizontalAdvance(chipTextOf(object)) + 14.0, 20};
}

void drawLampMark(const SceneObject &lamp, const FlatCamera &camera, QPainter &painter)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QPointF centre =
        QPointF(camera.cornerOf(lamp.box.corner) + camera.cornerOf(lamp.box.end())) / 2;
    drawMark(painter, QPolygonF(QList{centre}), toQColor(lamp.colour), 7);
    for (int angle = 0; angle < 360; angle += 45) {
        const QPointF way = QLineF::fromPolar(ratio, angle).p2();
        drawMark(painter, QPolygonF(QList{centre + 7 * way, centre + 10 * way}),
                 markColourOf(lamp.type), 1.25);
    }
}

void drawObjectBox(const SceneObject &object, const QRectF &pixels, double zoom,
                   const MarkStyle &style, QPainter &painter)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QRectF box(pixels.topLeft() / ratio, pixels.size() / ratio);
    painter.save();
    painter.scale(ratio, ratio);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(style.colour, style.isChosen ? 2 : 1,
                        isArea(object.type) ? Qt::DashLine : Qt::SolidLine));
    if (isChip(object.type) && isZoomedOut(zoom)) {
        painter.setBrush(style.isOn ? style.colour : style.colour.darker(220));
        painter.drawEllipse(box.adjusted(1, 1, -1, -1));
    } else if (isChip(object.type)) {
        drawChip(object, box, style, painter);
    } else {
        QColor wash = style.colour;
        wash.setAlpha(style.isOn ? 60 : 16);
        if (isArea(object.type))
            painter.fillRect(box, wash);
        painter.drawRect(box);
        if (style.isChosen && !object.placing)
            painter.fillRect(QRectF(box.bottomRight() - QPointF(5, 5), QSizeF(6, 6)), style.colour);
        drawSymbol(object, box, zoom / ratio, style, painter);
    }
    painter.restore();
}

void drawPointsOf(const SceneObject &object, const MarkStyle &style, const FlatCamera &camera,
                  QPainter &painter)
{
    const QPolygonF line = outlineOf(object, camera);
    const double width = style.isChosen ? 2 : 1;
    if (object.type == SceneObject::Type::Path) {
        drawMark(painter, line, style.colour, width);
        drawLinkArrow(painter, {line[line.size() - 2], line.last()}, style.colour, width);
        return;
    }
    QColor wash = style.colour;
    wash.setAlpha(28);
    QPainterPath area;
    area.addPolygon(line);
    painter.fillPath(area, wash);
    drawMark(painter, line, style.colour, width);
}

} // namespace silt::cells
