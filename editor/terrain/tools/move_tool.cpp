#include "core/io/tr.h"
#include "editor/terrain/objects/object_edits.h"
#include "editor/terrain/tools/object_marks.h"
#include "editor/terrain/tools/tools.h"
#include "editor/view/pose_tool.h"

namespace silt::terrain {
namespace {

/// Chooses objects and keys, and drags them by the gizmo, or horizontally by any of their points.
class MoveTool final : public PoseTool
{
public:
    MoveTool(TerrainToolContext &context, const OrbitCamera &camera)
        : PoseTool(context.document())
        , m_context(context)
        , m_camera(camera)
    {
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        std::optional<Gizmo::Handle> handle;
        std::optional<glm::vec3> point;
        if (const std::optional<SelectedObject> selected = SelectedObject::of(m_context)) {
            handle = gizmoOf(*selected, cell(), m_camera.perspective()).handleAt(pointer.pixel);
            if (const std::optional<std::size_t> key =
                    handle ? std::nullopt
                           : keyAt(*selected, cell(), m_camera.perspective(), pointer.pixel)) {
                m_context.choose(Choice{selected->choice.object, key});
                point = selected->object.keys[*key].pose.position / cell();
            }
        }
        if (!handle && !point)
            point = chooseAlong(m_camera.rayThrough(pointer.pixel));
        if (const std::optional<SelectedObject> selected = SelectedObject::of(m_context);
            selected
            && beginDrag(handle ? PoseDrag::Hold(*handle) : point.value_or(glm::vec3()),
                         pointer.pixel))
            m_selected = *selected;
    }

    void move(const Pointer &pointer) override
    {
        if (!drag())
            return;
        drag()->follow(pointer, m_camera.rayThrough(pointer.pixel),
                       [this](const Pose &change, const QString &subject) {
                           replaceObject(
                               m_context, m_selected.choice.object,
                               m_selected.moved({change.position * cell(), change.angles}),
                               Tr::tr("Move %1"), subject);
                       });
    }

    bool pressKey(Qt::Key key) override
    {
        const auto is = [key](Qt::Key other) { return key == other ? 1 : 0; };
        const glm::dvec3 steps(is(Qt::Key_Right) - is(Qt::Key_Left),
                               is(Qt::Key_PageUp) - is(Qt::Key_PageDown),
                               is(Qt::Key_Down) - is(Qt::Key_Up));
        if (steps == glm::dvec3() || !m_context.choice())
            return PoseTool::pressKey(key);
        nudgeObject(m_context, {steps});
        return true;
    }

private:
    std::optional<Gizmo> gizmo() const override
    {
        const std::optional<SelectedObject> selected = SelectedObject::of(m_context);
        if (!selected || m_context.world().objects.isLocked)
            return std::nullopt;
        return gizmoOf(*selected, cell(), m_camera.perspective());
    }

    void chooseNothing() override { m_context.choose(std::nullopt); }
    void removeChosen() override { removeObject(m_context); }
    double cell() const { return m_context.world().cell; }

    /// Chooses the first object or ghost on a ray, or none. Returns where the ray meets it.
    glm::vec3 chooseAlong(const Ray &ray)
    {
        const SnapshotPointer snapshot = m_context.document().world();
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
        const std::optional<Choice> before = m_context.choice();
        if (const std::optional<Ghost> ghost = ghostOf(m_context, world))
            consider(ghost->object, ghost->pose, before);
        const std::optional<SelectedObject> selected = SelectedObject::of(m_context);
        for (std::size_t index = 0; index < world.state.liveObjects.size(); ++index) {
            // A newly added key lies where the object is, so a click there keeps the key chosen.
            const Pose &pose = world.state.liveObjects[index].pose;
            const bool isChosenKey =
                selected && selected->choice.object == index && selected->pose == pose;
            consider(world.setup.objects.list[index], pose, isChosenKey ? before : Choice{index});
        }
        m_context.choose(choice);
        return ray.at(choice ? nearest : 0);
    }

    TerrainToolContext &m_context;
    const OrbitCamera &m_camera;

    SelectedObject m_selected;
};

} // namespace

std::unique_ptr<Tool> createMoveTool(TerrainToolContext &context, const OrbitCamera &camera)
{
    return std::make_unique<MoveTool>(context, camera);
}

} // namespace silt::terrain
