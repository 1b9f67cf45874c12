#include "core/clouds/design/limits.h"
#include "core/scene/tr.h"
#include "editor/clouds/object_commands.h"
#include "editor/clouds/tools/tools.h"
#include "editor/view/marks.h"
#include "editor/view/pose_drag.h"

#include <QGuiApplication>
#include <QPainter>

namespace silt::clouds {
namespace {

std::optional<Gizmo> gizmoOf(const Workbench &bench, const Lens &lens)
{
    const WorldSetup &world = bench.world();
    const std::optional<std::size_t> index = bench.choice();
    if (!index || bench.values().tool != ToolId::Move || !world.objects.isVisible
        || world.objects.isLocked)
        return std::nullopt;
    const Pose &pose = world.objects.list[*index].pose;
    return Gizmo({stageMatrixOf(world.settings) * glm::dvec4(pose.position, 1), pose.angles}, lens,
                 qGuiApp->devicePixelRatio());
}

/// Of a shape of side 1 at the origin.
std::vector<QPolygonF> edgesOf(Shape shape, const glm::mat4 &placement, const Lens &lens)
{
    std::vector<QPolygonF> lines;
    const glm::mat3 half = glm::mat3(placement) / 2.F;
    const glm::vec3 middle = placement[3];
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 u = half[(axis + 1) % 3];
        const glm::vec3 v = half[(axis + 2) % 3];
        if (shape == Shape::Sphere) {
            lines.push_back(circleOf(lens, middle, u, v));
            continue;
        }
        for (const glm::vec3 &corner : {u + v, u - v, v - u, -u - v})
            lines.push_back(projected(lens, 9, [&](int step) {
                return middle + corner + half[axis] * (static_cast<float>(step) / 4 - 1);
            }));
    }
    return lines;
}

class MoveTool final : public Tool
{
public:
    MoveTool(Workbench &bench, const OrbitCamera &camera)
        : m_bench(bench)
        , m_camera(camera)
    {
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        const std::optional<Gizmo> before = gizmoOf(m_bench, m_camera.lens());
        const std::optional<Gizmo::Handle> handle =
            before ? before->handleAt(pointer.pixel) : std::nullopt;
        const PoseDrag::Hold hold =
            handle ? PoseDrag::Hold(*handle) : chooseAlong(m_camera.rayThrough(pointer.pixel));
        const std::optional<std::size_t> index = m_bench.choice();
        const std::optional<Gizmo> gizmo = gizmoOf(m_bench, m_camera.lens());
        if (index && m_bench.document().acceptsObjectChanges() && gizmo) {
            m_index = *index;
            m_start = m_bench.world().objects.list[*index];
            m_drag.emplace(m_bench.document(), *gizmo, hold, pointer.pixel);
        }
    }

    void move(const Pointer &pointer) override
    {
        if (!m_drag)
            return;
        m_drag->follow(
            pointer, m_camera.rayThrough(pointer.pixel),
            [this](const Pose &change, const QString &subject) {
                const glm::dvec3 position =
                    m_start.pose.position
                    + change.position / stageMatrixOf(m_bench.world().settings)[0][0];
                SceneObject object = m_start;
                object.pose = {
                    glm::round(glm::clamp(position, limits::place.lowest, limits::place.highest)
                               * 1e4)
                        / 1e4,
                    glm::clamp(m_start.pose.angles + change.angles, limits::degrees.lowest,
                               limits::degrees.highest)};
                replaceObject(m_bench, m_index, object, Tr::tr("Move %1"), subject);
            });
    }

    void release() override { m_drag.reset(); }

    void cancel() override
    {
        if (m_drag)
            m_drag->cancel();
        else
            m_bench.choose(std::nullopt);
        m_drag.reset();
    }

    bool pressKey(Qt::Key key) override
    {
        if (key == Qt::Key_Delete)
            Q_EMIT m_bench.document().announced(
                Tr::tr("No bare key destroys work. Use Scene ▸ Remove Object."));
        return key == Qt::Key_Delete;
    }

    void drawPreview(const Pointer &pointer, const Camera & /*camera*/,
                     QPainter &painter) const override
    {
        if (const std::optional<Gizmo> gizmo = gizmoOf(m_bench, m_camera.lens()))
            gizmo->highlight(m_drag ? m_drag->handle() : gizmo->handleAt(pointer.pixel), painter);
    }

private:
    /// Chooses the smallest object on a ray, as a larger one may be around it. Returns where it is
    /// met.
    glm::vec3 chooseAlong(const Ray &ray)
    {
        const WorldSetup &world = m_bench.world();
        const auto sizeOf = [&](std::size_t index) {
            return glm::length(world.objects.list[index].extent());
        };
        std::optional<std::size_t> choice;
        glm::vec3 point{};
        for (std::size_t index = 0; index < world.objects.active().size(); ++index) {
            const SceneObject &object = world.objects.list[index];
            const std::optional<float> distance =
                ray.toMesh(unitMeshOf(object.shape), placementOf(object, world.settings));
            if (distance && (!choice || sizeOf(index) < sizeOf(*choice))) {
                choice = index;
                point = ray.at(*distance);
            }
        }
        m_bench.choose(choice);
        return point;
    }

    Workbench &m_bench;
    const OrbitCamera &m_camera;
    std::optional<PoseDrag> m_drag;
    std::size_t m_index = 0;
    SceneObject m_start;
};

} // namespace

std::unique_ptr<Tool> createMoveTool(Workbench &bench, const OrbitCamera &camera)
{
    return std::make_unique<MoveTool>(bench, camera);
}

void drawObjectMarks(const Workbench &bench, const Lens &lens, QPainter &painter)
{
    const WorldSetup &world = bench.world();
    const bool isRunning = bench.document().playback().run() != nullptr;
    const auto drawFaint = [&](const SceneObject &object, int alpha) {
        painter.setPen(QPen(QColor(190, 200, 215, alpha), painter.device()->devicePixelRatioF()));
        for (const QPolygonF &line :
             edgesOf(object.shape, placementOf(object, world.settings), lens))
            painter.drawPolyline(line);
    };
    if (world.settings.walls != Walls::None)
        drawFaint({.size = world.settings.size}, isRunning ? 28 : 60);
    for (std::size_t index = 0; const SceneObject &object : world.objects.active()) {
        if (index++ == bench.choice()) {
            for (const QPolygonF &line :
                 edgesOf(object.shape, placementOf(object, world.settings), lens))
                drawMark(painter, line, QColor(255, 230, 90), 1);
        } else if (!isRunning || object.role == SceneObject::Role::Emitter || object.isContainer) {
            drawFaint(object, isRunning || !object.isOn ? 60 : 150);
        }
    }
    if (const std::optional<Gizmo> gizmo = gizmoOf(bench, lens))
        gizmo->draw(painter);
}

} // namespace silt::clouds
