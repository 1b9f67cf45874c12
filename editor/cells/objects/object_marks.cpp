#include "editor/cells/objects/object_marks.h"

#include "core/cells/design/logic_faults.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/cells/objects/object_handles.h"
#include "editor/cells/objects/object_shapes.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/objects/outline_marks.h"
#include "editor/cells/objects/player_marks.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/view/marks.h"

#include <QGuiApplication>
#include <QPainter>

namespace silt::cells {
namespace {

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
    const auto around = [ratio](QPointF centre, QSizeF size) {
        return QRectF(centre - QPointF(size.width(), size.height()) * ratio / 2, size * ratio);
    };
    if (object.isJoint()) {
        const std::optional<JointPose> pose = poseIn(world.setup, world.state, object, index);
        return around(pose ? pixelAt(camera, pose->ends[0]) : box.center(), {14, 14});
    }
    // Names and arrows go to its first point, as the middle of its box may be far from its line.
    if (object.hasPoints())
        return around(pixelAt(camera, toVector(object.box.corner + object.points.front())),
                      {10, 10});
    return isChip(object.type) ? around(box.center(), chipSizeOf(object, camera.zoom())) : box;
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
