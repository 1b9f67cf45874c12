#include "editor/cells/objects/object_marks.h"

#include "core/cells/design/logic_faults.h"
#include "core/cells/engine/play/jump_reach.h"
#include "core/cells/render/play_camera.h"
#include "core/io/tr.h"
#include "editor/cells/objects/link_marks.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/cells/objects/object_handles.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/objects/outline_marks.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/view/marks.h"
#include "editor/widgets/swatch.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace silt::cells {
namespace {

bool isArea(SceneObject::Type type)
{
    return type == SceneObject::Type::Zone || type == SceneObject::Type::Region;
}

/// From this far away, marks of a fixed size would bury the level.
bool isZoomedOut(double zoom)
{
    return zoom < 1.5 * qGuiApp->devicePixelRatio();
}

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

/// Draws a small sun in the lamp's colour, which has the same size at any zoom.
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

/// Draws how far the player could jump to either side, if it stood at the edge of a ledge.
void drawJumpReach(const SceneObject &player, double gravity, const FlatCamera &camera,
                   QPainter &painter)
{
    const std::vector<Vector> reach = jumpReachOf(player, gravity);
    for (const int way : {-1, 1}) {
        const Vector edge(way > 0 ? player.box.end().x : player.box.corner.x, player.box.end().y);
        QPolygonF line;
        for (const Vector &foothold : reach)
            line.append(pixelAt(camera, edge + foothold * Vector(way, 1)));
        drawMark(painter, line, markColourOf(player.type), 1);
    }
}

/// Draws the frame of what play mode shows at the start.
void drawFirstSight(const SceneObject &player, const WorldSetup &setup, QSizeF screen,
                    const FlatCamera &camera, QPainter &painter)
{
    const Sight seen = firstSightOf(player.box, setup, {screen.width(), screen.height()});
    const QRectF sight(seen.corner().x, seen.corner().y, seen.size.x, seen.size.y);
    const QRectF frame(camera.origin() + sight.topLeft() * camera.zoom(),
                       sight.size() * camera.zoom());
    const QColor colour = markColourOf(player.type);
    drawMark(painter, QPolygonF(frame), colour);
    drawLabel(
        painter, frame.topLeft(),
        Tr::tr("First screen, %1 × %2").arg(qRound(sight.width())).arg(qRound(sight.height())),
        colour);
}

struct MarkStyle
{
    QColor colour;
    bool isChosen = false;
    bool isOn = false;
};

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

/// A polygon is washed with its colour, and a path has an arrow that says which way it runs.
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

struct NameLabel
{
    QString text;
    QRectF mark;
    MarkStyle style;
};

/// Draws the names for which there is room, those of the selected objects first.
void drawNames(std::vector<NameLabel> labels, double zoom, QPainter &painter)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QFontMetrics metrics = painter.fontMetrics();
    std::ranges::stable_partition(labels,
                                  [](const NameLabel &label) { return label.style.isChosen; });
    std::vector<QRectF> taken;
    for (const auto &[text, mark, style] : labels) {
        QRectF place({}, QSizeF(metrics.horizontalAdvance(text) + 8, metrics.height()) * ratio);
        place.moveBottomLeft(mark.topLeft());
        const bool dwarfsMark = isZoomedOut(zoom) && place.width() > 2 * mark.width();
        const auto overlaps = [&](const QRectF &other) { return other.intersects(place); };
        if ((!style.isChosen && dwarfsMark) || std::ranges::any_of(taken, overlaps))
            continue;
        taken.push_back(place);
        drawLabel(painter, mark.topLeft(), text, style.colour);
    }
}

} // namespace

bool isSignalOn(const CellSnapshot &world, std::size_t index)
{
    const PlayState *play = world.state.play.get();
    return play && index < play->outputs.size() && play->outputs[index].isOn;
}

QRectF ObjectMarks::rectOf(std::size_t index) const
{
    const SceneObject &object = layer.objects[index];
    const double ratio = qGuiApp->devicePixelRatio();
    const QRectF box(QPointF(camera.cornerOf(object.box.corner)),
                     QPointF(camera.cornerOf(object.box.end())));
    const auto around = [ratio](QPointF centre, double width, double height) {
        return QRectF(centre - QPointF(width, height) * ratio / 2, QSizeF(width, height) * ratio);
    };
    if (object.isJoint()) {
        const std::optional<JointPose> pose = poseIn(world.setup, world.state, object, index);
        return around(pose ? pixelAt(camera, pose->ends[0]) : box.center(), 14, 14);
    }
    // Names and arrows go to its first point, as the middle of its box may be far from its line.
    if (object.hasPoints())
        return around(pixelAt(camera, toVector(object.box.corner + object.points.front())), 10, 10);
    if (isChip(object.type) && isZoomedOut(camera.zoom()))
        return around(box.center(), 10, 10);
    if (isChip(object.type))
        return around(box.center(),
                      QFontMetrics(chipFont()).horizontalAdvance(chipTextOf(object)) + 14, 20);
    return box;
}

std::optional<std::size_t> ObjectMarks::objectAt(Point cell,
                                                 std::optional<SceneObject::Type> solid) const
{
    const QPointF pixel = pixelAt(camera, toVector(cell));
    const int edge = std::max(3, qRound(5 * qGuiApp->devicePixelRatio() / camera.zoom()));
    const double reach = std::max(5 * qGuiApp->devicePixelRatio(), camera.zoom());
    std::optional<std::size_t> found;
    for (std::size_t index = 0; layer.isVisible && index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        // The lower edge is no handle, since things are placed on the floor that it lies along.
        const Box inside =
            Box::between(object.box.corner + Point{edge, edge}, object.box.end() - Point{edge, 0});
        const auto isHit = [&] {
            if (object.hasPoints())
                return distanceToLine(outlineOf(object, camera), pixel) <= reach;
            return object.isJoint() || isChip(object.type) ? rectOf(index).contains(pixel)
                                                           : object.box.contains(cell);
        };
        if (isHit() && !(isArea(object.type) && object.type != solid && inside.contains(cell))
            && (!found
                || (object.box.size.area() <= layer.objects[*found].box.size.area()
                    && (!object.placing || layer.objects[*found].copy != object.copy))))
            found = index;
    }
    return found;
}

void ObjectMarks::draw(const ShownObjects &shown, const Study &study, QPainter &painter) const
{
    if (!layer.isVisible || (shown.chosen.empty() && !shown.includesOthers))
        return;
    const std::vector<LogicFault> faults = logicFaultsOf(layer, study);
    drawFields(*this, shown, painter);
    std::vector<NameLabel> labels;
    for (std::size_t index = 0; index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        const bool isChosen = isIn(shown.chosen, index);
        if (!isChosen && !shown.includesOthers)
            continue;
        if (object.type == SceneObject::Type::Lamp)
            drawLampMark(object, camera, painter);
        if (isChosen && shown.chosen.size() == 1 && object.type == SceneObject::Type::Player) {
            drawJumpReach(object, world.setup.settings.gravity, camera, painter);
            // While a run plays, the player has left its start.
            if (shown.includesOthers)
                drawFirstSight(object, world.setup, shown.screen, camera, painter);
        }
        if (object.isJoint()) {
            if (const std::optional<JointPose> pose =
                    poseIn(world.setup, world.state, object, index))
                drawJoint(object, *pose, isChosen ? JointMark::Chosen : JointMark::Plain, camera,
                          painter);
        } else if (isChosen || object.type != SceneObject::Type::Lamp) {
            const bool isFaulty = std::ranges::count(faults, index, &LogicFault::object) > 0;
            const MarkStyle style{isFaulty ? faultColour : markColourOf(object, layer), isChosen,
                                  isSignalOn(world, index)};
            const QRectF mark = rectOf(index);
            if (object.hasPoints())
                drawPointsOf(object, style, camera, painter);
            else
                drawObjectBox(object, mark, camera.zoom(), style, painter);
            // A chip says its type already, which is all that a numbered name would add.
            if (const QString name = shownNameOf(object);
                isChosen || !isChip(object.type) || !name.startsWith(typeNameOf(object.type)))
                labels.push_back({name, mark, style});
        }
    }
    drawNames(std::move(labels), camera.zoom(), painter);
}

} // namespace silt::cells
