#include "editor/cells/objects/outline_marks.h"

#include "editor/cells/objects/object_types.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/view/marks.h"

#include <QLineF>

namespace silt::cells {

QPolygonF lineThrough(std::span<const Point> cells, const FlatCamera &camera)
{
    QPolygonF line;
    for (const Point cell : cells)
        line.append(pixelAt(camera, toVector(cell)));
    return line;
}

QPolygonF outlineOf(const SceneObject &object, const FlatCamera &camera)
{
    if (object.isLine())
        return lineThrough(std::array{object.box.centre(), object.to}, camera);
    if (!object.hasPoints())
        return QPolygonF(QRectF(QPointF(camera.cornerOf(object.box.corner)),
                                QPointF(camera.cornerOf(object.box.end()))));
    std::vector<Point> cells = object.cellsOfPoints();
    if (object.type == SceneObject::Type::Polygon)
        cells.push_back(cells.front());
    return lineThrough(cells, camera);
}

double distanceToLine(const QPolygonF &line, QPointF pixel)
{
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF from = line[index - 1];
        const QPointF along = line[index] - from;
        const double share = QPointF::dotProduct(pixel - from, along)
                             / std::max(QPointF::dotProduct(along, along), 1e-9);
        least = std::min(least, QLineF(pixel, from + along * std::clamp(share, 0.0, 1.0)).length());
    }
    return least;
}

void drawOutlines(const ObjectLayer &layer, const ObjectGroup &group, Point shift,
                  const FlatCamera &camera, QPainter &painter)
{
    const QPointF offset = QPointF(shift.x, shift.y) * camera.zoom();
    for (const std::size_t index : group) {
        const SceneObject &object = layer.objects[index];
        drawMark(painter, outlineOf(object, camera).translated(offset),
                 markColourOf(object, layer));
    }
}

} // namespace silt::cells
