#include "editor/cells/views/layer_marks.h"

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/appearance.h"
#include "editor/cells/views/shade.h"
#include "editor/view/marks.h"

namespace silt::cells {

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
          [&](Point place) { return backdrop.packed(cells.at(place).ink ? 0 : 175); });
}

void drawObjects(const ObjectLayer &layer, std::optional<std::size_t> chosen,
                 const FlatCamera &camera, QPainter &painter)
{
    const std::array colours{QColor(110, 230, 170), QColor(255, 190, 90), QColor(240, 140, 240)};
    const double ratio = painter.device()->devicePixelRatioF();
    painter.scale(ratio, ratio);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; layer.isVisible && index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        const auto &[corner, size] = object.box;
        const QRectF box(QPointF(camera.cornerOf(corner)) / ratio,
                         QPointF(camera.cornerOf(corner + Point{size.width, size.height})) / ratio);
        const QColor colour = colours[static_cast<std::size_t>(object.type)];
        painter.setPen(QPen(colour, index == chosen ? 2 : 1));
        painter.drawRect(box);
        painter.save();
        painter.scale(1 / ratio, 1 / ratio);
        drawLabel(painter, camera.cornerOf(corner), QString::fromStdString(object.name), colour);
        painter.restore();
        if (index == chosen)
            painter.fillRect(QRectF(box.bottomRight() - QPointF(5, 5), QSizeF(6, 6)), colour);
        if (object.type == SceneObject::Type::Emitter && object.speed > 0)
            painter.drawLine(QLineF::fromPolar(14 + 4 * object.speed, object.direction)
                                 .translated(box.center()));
    }
}

} // namespace silt::cells
