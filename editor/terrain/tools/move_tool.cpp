#include "core/scene/tr.h"
#include "editor/terrain/tools/object_marks.h"
#include "editor/terrain/tools/tools.h"
#include "editor/view/pose_tool.h"

namespace silt::terrain {
namespace {

/// Chooses objects and keys, and drags them: by the gizmo, or level by any point of theirs.
class MoveTool final : public PoseTool
{
public:
    MoveTool(Workbench &bench, const OrbitCamera &camera)
        : PoseTool(bench.document())
        , m_bench(bench)
        , m_camera(camera)
    {
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        std::optional<Gizmo::Handle> handle;
        std::optional<glm::vec3> point;
        if (const std::optional<Grip> grip = Grip::of(m_bench)) {
            handle = gizmoOf(*grip, cell(), m_camera.lens()).handleAt(pointer.pixel);
            if (const std::optional<std::size_t> key =
                    handle ? std::nullopt : keyAt(*grip, cell(), m_camera.lens(), pointer.pixel)) {
                m_bench.choose(Choice{grip->choice.object, key});
                point = grip->object.keys[*key].pose.position / cell();
            }
        }
        if (!handle && !point)
            point = chooseAlong(m_camera.rayThrough(pointer.pixel));
        if (const std::optional<Grip> grip = Grip::of(m_bench);
            grip
            && beginDrag(handle ? PoseDrag::Hold(*handle) : point.value_or(glm::vec3()),
                         pointer.pixel))
            m_grip = *grip;
    }

    void move(const Pointer &pointer) override
    {
        if (!drag())
            return;
        drag()->follow(pointer, m_camera.rayThrough(pointer.pixel),
                       [this](const Pose &change, const QString &subject) {
                           replaceObject(m_bench, m_grip.choice.object,
                                         m_grip.moved({change.position * cell(), change.angles}),
                                         Tr::tr("Move %1"), subject);
                       });
    }

    bool pressKey(Qt::Key key) override
    {
        const auto is = [key](Qt::Key other) { return key == other ? 1 : 0; };
        const glm::dvec3 steps(is(Qt::Key_Right) - is(Qt::Key_Left),
                               is(Qt::Key_PageUp) - is(Qt::Key_PageDown),
                               is(Qt::Key_Down) - is(Qt::Key_Up));
        if (steps == glm::dvec3() || !m_bench.choice())
            return PoseTool::pressKey(key);
        nudgeObject(m_bench, {steps});
        return true;
    }

private:
    std::optional<Gizmo> gizmo() const override
    {
        const std::optional<Grip> grip = Grip::of(m_bench);
        if (!grip || m_bench.world().objects.isLocked)
            return std::nullopt;
        return gizmoOf(*grip, cell(), m_camera.lens());
    }

    void chooseNothing() override { m_bench.choose(std::nullopt); }
    double cell() const { return m_bench.world().cell; }

    /// Chooses the first object or ghost on a ray, or none. Returns where the ray meets it.
    glm::vec3 chooseAlong(const Ray &ray)
    {
        const SnapshotPointer snapshot = m_bench.document().world();
        const TerrainSnapshot &world = TerrainSnapshot::of(*snapshot);
        std::optional<Choice> choice;
        float nearest = std::numeric_limits<float>::max();
        const auto consider = [&](const SceneObject &object, const Pose &pose,
                                  const std::optional<Choice> &candidate) {
            const float distance =
                ray.toMesh(object.shape->mesh, object.placement(pose, cell())).value_or(nearest);
            if (distance < nearest) {
                nearest = distance;
                choice = candidate;
            }
        };
        const std::optional<Choice> before = m_bench.choice();
        if (const std::optional<Ghost> ghost = ghostOf(m_bench, world))
            consider(ghost->object, ghost->pose, before);
        const std::optional<Grip> grip = Grip::of(m_bench);
        for (std::size_t index = 0; index < world.state.bodies.size(); ++index) {
            // A key that has just been added lies where the object is.
            const Pose &pose = world.state.bodies[index].pose;
            const bool isChosenKey = grip && grip->choice.object == index && grip->pose == pose;
            consider(world.setup.objects.list[index], pose, isChosenKey ? before : Choice{index});
        }
        m_bench.choose(choice);
        return ray.at(choice ? nearest : 0);
    }

    Workbench &m_bench;
    const OrbitCamera &m_camera;

    Grip m_grip;
};

} // namespace

std::unique_ptr<Tool> createMoveTool(Workbench &bench, const OrbitCamera &camera)
{
    return std::make_unique<MoveTool>(bench, camera);
}

} // namespace silt::terrain
