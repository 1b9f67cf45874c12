#include "editor/cells/views/layer_marks.h"

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_setup.h"
#include "core/cells/render/appearance.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/cells/views/shade.h"
#include "editor/view/marks.h"
#include "editor/widgets/swatch.h"

namespace silt::cells {
namespace {

QColor colourOfBox(SceneObject::Type type)
{
    if (type == SceneObject::Type::Emitter)
        return {110, 230, 170};
    if (type == SceneObject::Type::Lamp)
        return {255, 240, 150};
    return type == SceneObject::Type::Gate ? QColor(255, 190, 90) : QColor(240, 140, 240);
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
                 colourOfBox(lamp.type), 1.25);
    }
}

void drawObjectBox(const SceneObject &object, bool isChosen, const FlatCamera &camera,
                   QPainter &painter)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QRectF box(QPointF(camera.cornerOf(object.box.corner)) / ratio,
                     QPointF(camera.cornerOf(object.box.end())) / ratio);
    const QColor colour = colourOfBox(object.type);
    painter.save();
    painter.scale(ratio, ratio);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, isChosen ? 2 : 1));
    painter.drawRect(box);
    if (isChosen)
        painter.fillRect(QRectF(box.bottomRight() - QPointF(5, 5), QSizeF(6, 6)), colour);
    if (object.type == SceneObject::Type::Emitter && object.speed > 0)
        painter.drawLine(
            QLineF::fromPolar(14 + 4 * object.speed, object.direction).translated(box.center()));
    painter.restore();
    drawLabel(painter, camera.cornerOf(object.box.corner), QString::fromStdString(object.name),
              colour);
}

} // namespace

void drawReferences(const Design &design, const FlatCamera &camera, QPainter &painter)
{
    constexpr int opacity = 100;
    const MaterialTable &materials = CellSetup::of(*design.setup).materials();
    for (const Layer &layer : design.layers) {
        if (!layer.isReference || !design.shows(layer))
            continue;
        shade(camera, painter, [&, &cells = CellLayer::of(*layer.content)](Point place) -> QRgb {
            const LayerCell cell = cells.at(place);
            return cell.ink
                       ? cell.tint.value_or(materials[*cell.ink].colours.front()).packed(opacity)
                       : 0;
        });
    }
}

void dimOtherLayers(const Draft &draft, const CellSnapshot &world, const FlatCamera &camera,
                    QPainter &painter)
{
    const CellLayer &cells = CellLayer::of(*draft.layer().content);
    const std::optional<Backdrop> &backdrop = draft.layer().backdrop;
    const bool isBehind = backdrop && backdrop->side == Backdrop::Side::Behind;
    shade(camera, painter, [&](Point place) {
        const bool isCovered = isBehind && !cellAt(world.state.tiles, place).isEmpty();
        return background.packed(cells.at(place).ink && !isCovered ? 0 : 175);
    });
}

void drawObjects(const ObjectLayer &layer, ShownObjects shown, const CellSnapshot &world,
                 const FlatCamera &camera, QPainter &painter)
{
    for (std::size_t index = 0; layer.isVisible && index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        const bool isChosen = index == shown.chosen;
        if (!isChosen && !shown.includesOthers)
            continue;
        if (object.type == SceneObject::Type::Lamp) {
            drawLampMark(object, camera, painter);
            if (isChosen)
                drawObjectBox(object, isChosen, camera, painter);
        } else if (!object.isJoint()) {
            drawObjectBox(object, isChosen, camera, painter);
        } else if (const std::optional<JointPose> pose =
                       poseIn(world.setup, world.state, object, index)) {
            drawJoint(object, *pose, isChosen ? JointMark::Chosen : JointMark::Plain, camera,
                      painter);
        }
    }
}

} // namespace silt::cells
