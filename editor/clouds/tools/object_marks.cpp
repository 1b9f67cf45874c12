#include "editor/clouds/tools/object_marks.h"

#include "editor/view/marks.h"

#include <QGuiApplication>
#include <QPainter>
#include <glm/ext/matrix_transform.hpp>

namespace silt::clouds {
namespace {

/// Returns an object's projected edges. A mesh has those of its box.
std::vector<QPolygonF> edgesOf(const SceneObject &object, const Settings &settings,
                               const Perspective &perspective)
{
    std::vector<QPolygonF> lines;
    const glm::mat4 placement =
        glm::scale(placementOf(object, settings),
                   object.mesh ? object.mesh->tree.bounds().extent() : glm::vec3(1));
    const glm::mat3 half = glm::mat3(placement) / 2.F;
    const glm::vec3 middle = placement[3];
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 u = half[(axis + 1) % 3];
        const glm::vec3 v = half[(axis + 2) % 3];
        if (object.shape == Shape::Sphere || object.shape == Shape::Ring) {
            if (object.shape == Shape::Sphere || axis == 1)
                lines.push_back(circleOf(perspective, middle, u, v));
            continue;
        }
        for (const glm::vec3 &corner : {u + v, u - v, v - u, -u - v})
            lines.push_back(projected(perspective, 9, [&](int step) {
                return middle + corner + half[axis] * (static_cast<float>(step) / 4 - 1);
            }));
    }
    return lines;
}

} // namespace

std::optional<Gizmo> gizmoOf(const CloudToolContext &context, const Perspective &perspective)
{
    const WorldSetup &world = context.world();
    const std::optional<std::size_t> index = context.choice();
    if (!index || context.values().tool != ToolId::Move || !world.objects.isVisible
        || world.objects.isLocked)
        return std::nullopt;
    const Pose &pose = world.objects.list[*index].pose;
    return Gizmo({stageMatrixOf(world.settings) * glm::dvec4(pose.position, 1), pose.angles},
                 perspective, qGuiApp->devicePixelRatio());
}

void drawObjectMarks(const CloudToolContext &context, const Perspective &perspective,
                     QPainter &painter)
{
    const WorldSetup &world = context.world();
    const bool isRunning = context.document().playback().run() != nullptr;
    const auto drawFaint = [&](const SceneObject &object, int alpha) {
        painter.setPen(QPen(QColor(190, 200, 215, alpha), painter.device()->devicePixelRatioF()));
        for (const QPolygonF &line : edgesOf(object, world.settings, perspective))
            painter.drawPolyline(line);
    };
    // A sprite that plays is seen as it will be in a game.
    const bool isBare = isRunning && context.values().showsSprite;
    if (world.settings.walls != Walls::None && !context.values().showsSprite)
        drawFaint({.size = world.settings.size}, isRunning ? 28 : 60);
    for (std::size_t index = 0; const SceneObject &object : world.objects.active()) {
        if (index++ == context.choice()) {
            for (const QPolygonF &line : edgesOf(object, world.settings, perspective))
                drawMark(painter, line, QColor(255, 230, 90), 1);
        } else if (!isBare
                   && (!isRunning || object.role == SceneObject::Role::Emitter
                       || object.isContainer)) {
            drawFaint(object, isRunning || !object.isOn ? 60 : 150);
        }
    }
    if (const std::optional<Gizmo> gizmo = gizmoOf(context, perspective))
        gizmo->draw(painter);
}

} // namespace silt::clouds
