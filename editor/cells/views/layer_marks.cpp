#include "editor/cells/views/layer_marks.h"

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_setup.h"
#include "core/cells/render/appearance.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/cells/views/shade.h"
#include "editor/view/marks.h"

namespace silt::cells {
namespace {

QColor colourOfBox(SceneObject::Type type)
{
    if (type == SceneObject::Type::Emitter)
        return {110, 230, 170};
    return type == SceneObject::Type::Gate ? QColor(255, 190, 90) : QColor(240, 140, 240);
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

void dimOtherLayers(const Draft &draft, const FlatCamera &camera, QPainter &painter)
{
    const CellLayer &cells = CellLayer::of(*draft.layer().content);
    shade(camera, painter,
          [&](Point place) { return background.packed(cells.at(place).ink ? 0 : 175); });
}

void drawObjects(const ObjectLayer &layer, std::optional<std::size_t> chosen,
                 const CellSnapshot &world, const FlatCamera &camera, QPainter &painter)
{
    for (std::size_t index = 0; layer.isVisible && index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        if (!object.isJoint())
            drawObjectBox(object, index == chosen, camera, painter);
        else if (const std::optional<JointPose> pose =
                     poseIn(world.setup, world.state, object, index))
            drawJoint(object, *pose, index == chosen, camera, painter);
    }
}

} // namespace silt::cells
