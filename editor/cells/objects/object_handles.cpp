#include "editor/cells/objects/object_handles.h"

#include "core/cells/engine/play/object_fields.h"
#include "editor/cells/objects/link_marks.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/objects/outline_marks.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/view/marks.h"

#include <QGuiApplication>
#include <QPainter>
#include <unordered_map>

namespace silt::cells {
namespace {

using HandlePart = ObjectHandle::Part;

QPointF pixelOfField(const SceneObject &object, Point offset, const FlatCamera &camera)
{
    return pixelAt(camera, toVector(object.box.corner + offset));
}

void addPointHandles(const SceneObject &object, const FlatCamera &camera,
                     std::vector<ObjectHandle> &handles)
{
    const QPolygonF line = outlineOf(object, camera);
    for (qsizetype index = 0; index < std::ssize(object.points); ++index) {
        const auto point = static_cast<std::size_t>(index);
        handles.push_back({HandlePart::Point, point, line[index]});
        // A short edge is left free, so that the whole object can be taken by it.
        const QLineF edge(line[index], line.value(index + 1, line[index]));
        if (edge.length() > 40 * qGuiApp->devicePixelRatio())
            handles.push_back({HandlePart::Edge, point, edge.center()});
    }
}

std::vector<ObjectHandle> handlesOf(const ObjectMarks &marks, std::size_t index)
{
    if (!marks.layer.isVisible || marks.layer.isLocked || index >= marks.layer.objects.size())
        return {};
    const SceneObject &object = marks.layer.objects[index];
    std::vector<ObjectHandle> handles;
    if (object.hasPoints())
        addPointHandles(object, marks.camera, handles);
    const QRectF own = marks.rectOf(index);
    const std::span<const UserType::Field> fields = fieldsOf(object, marks.layer);
    int unset = 0;
    for (std::size_t field = 0; field < fields.size(); ++field) {
        const UserType::Value &value = fieldValueOf(object, fields[field]);
        if (const Point *point = std::get_if<Point>(&value))
            handles.push_back(
                {HandlePart::PointField, field, pixelOfField(object, *point, marks.camera)});
        const auto *reference = std::get_if<UserType::Reference>(&value);
        if (!reference)
            continue;
        // A reference that leads nowhere waits below its object.
        const std::optional<std::size_t> target = objectCalled(marks.layer, reference->name);
        handles.push_back(
            {HandlePart::ReferenceField, field,
             target && target != index
                 ? lineBetween(own, marks.rectOf(*target)).pointAt(0.75)
                 : own.bottomLeft() + QPointF(4, 4 + 20 * ++unset) * qGuiApp->devicePixelRatio()});
    }
    return handles;
}

} // namespace

std::optional<ObjectHandle> handleAt(const ObjectMarks &marks, std::size_t object, QPointF pixel)
{
    double least = std::max(7 * qGuiApp->devicePixelRatio(), 0.75 * marks.camera.zoom());
    std::optional<ObjectHandle> nearest;
    for (const ObjectHandle &handle : handlesOf(marks, object)) {
        if (const double distance = QLineF(handle.pixel, pixel).length(); distance < least) {
            least = distance;
            nearest = handle;
        }
    }
    return nearest;
}

void drawHandles(const ObjectMarks &marks, std::size_t object, QPainter &painter)
{
    const double ratio = painter.device()->devicePixelRatioF();
    for (const auto &[part, index, pixel] : handlesOf(marks, object)) {
        const SceneObject &owner = marks.layer.objects[object];
        const QColor colour = markColourOf(owner, marks.layer);
        drawMark(painter, QPolygonF(QList{pixel}), part == HandlePart::Point ? Qt::white : colour,
                 part == HandlePart::Edge ? 5 : 8);
        if (part == HandlePart::PointField || part == HandlePart::ReferenceField) {
            const QString name = QString::fromStdString(fieldsOf(owner, marks.layer)[index].name);
            drawLabel(painter, pixel + QPointF(8, 9) * ratio, name.simplified().left(24), colour);
        }
    }
}

void drawFields(const ObjectMarks &marks, const ShownObjects &shown, QPainter &painter)
{
    const ObjectLayer &layer = marks.layer;
    if (!layer.isVisible || layer.types.empty())
        return;
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t index = 0; index < layer.objects.size(); ++index)
        places.emplace(layer.objects[index].name, index);
    places.erase(std::string_view());
    for (std::size_t index = 0; index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        const bool isChosen = isIn(shown.chosen, index);
        if (object.userType.empty() || (!isChosen && !shown.includesOthers))
            continue;
        const QColor colour = markColourOf(object, layer).darker(isChosen ? 100 : 140);
        const QRectF own = marks.rectOf(index);
        for (const UserType::Field &field : fieldsOf(object, layer)) {
            const UserType::Value &value = fieldValueOf(object, field);
            if (const Point *point = std::get_if<Point>(&value)) {
                const QLineF line =
                    lineBetween(own, {pixelOfField(object, *point, marks.camera), QSizeF(0, 0)});
                drawMark(painter, QList{line.p1(), line.p2()}, colour, 1);
                drawMark(painter, QPolygonF(QList{line.p2()}), colour, 5);
            } else if (const auto *reference = std::get_if<UserType::Reference>(&value)) {
                const auto target = places.find(reference->name);
                if (target != places.end() && target->second != index)
                    drawLinkArrow(painter, lineBetween(own, marks.rectOf(target->second)), colour,
                                  1);
            }
        }
    }
}

} // namespace silt::cells
