#include "core/clouds/design/limits.h"
#include "core/io/tr.h"
#include "editor/clouds/object_commands.h"
#include "editor/clouds/tools/object_marks.h"
#include "editor/clouds/tools/tools.h"
#include "editor/view/pose_tool.h"

namespace silt::clouds {
namespace {

class MoveTool final : public PoseTool
{
public:
    MoveTool(CloudToolContext &context, const OrbitCamera &camera)
        : PoseTool(context.document())
        , m_context(context)
        , m_camera(camera)
    {
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        const std::optional<Gizmo> before = gizmo();
        const std::optional<Gizmo::Handle> handle =
            before ? before->handleAt(pointer.pixel) : std::nullopt;
        const PoseDrag::Hold hold =
            handle ? PoseDrag::Hold(*handle) : chooseAlong(m_camera.rayThrough(pointer.pixel));
        if (const std::optional<std::size_t> index = m_context.choice();
            index && beginDrag(hold, pointer.pixel)) {
            m_index = *index;
            m_start = m_context.world().objects.list[*index];
        }
    }

    void move(const Pointer &pointer) override
    {
        if (!drag())
            return;
        drag()->follow(
            pointer, m_camera.rayThrough(pointer.pixel),
            [this](const Pose &change, const QString &subject) {
                const glm::dvec3 position =
                    m_start.pose.position
                    + change.position / stageMatrixOf(m_context.world().settings)[0][0];
                SceneObject object = m_start;
                const auto rounded = [](glm::dvec3 values, Range range) {
                    return glm::round(glm::clamp(values, range.lowest, range.highest) * 1e4) / 1e4;
                };
                object.pose = {rounded(position, limits::place),
                               rounded(m_start.pose.angles + change.angles, limits::degrees)};
                replaceObject(m_context, m_index, object, Tr::tr("Move %1"), subject);
            });
    }

private:
    std::optional<Gizmo> gizmo() const override
    {
        return gizmoOf(m_context, m_camera.perspective());
    }
    void chooseNothing() override { m_context.choose(std::nullopt); }
    void removeChosen() override
    {
        if (const std::optional<std::size_t> index = m_context.choice();
            index && m_context.document().acceptsObjectChanges())
            removeObject(m_context, *index);
    }

    /// Chooses the smallest object on a ray, as a larger one may enclose it. Returns where the ray
    /// meets it.
    glm::vec3 chooseAlong(const Ray &ray)
    {
        const WorldSetup &world = m_context.world();
        const auto sizeOf = [&](std::size_t index) {
            return glm::length(world.objects.list[index].extent());
        };
        std::optional<std::size_t> choice;
        glm::vec3 point{};
        for (std::size_t index = 0; index < world.objects.active().size(); ++index) {
            const SceneObject &object = world.objects.list[index];
            const std::optional<float> distance =
                ray.toMesh(unitMeshOf(object), placementOf(object, world.settings));
            if (distance && (!choice || sizeOf(index) < sizeOf(*choice))) {
                choice = index;
                point = ray.at(*distance);
            }
        }
        m_context.choose(choice);
        return point;
    }

    CloudToolContext &m_context;
    const OrbitCamera &m_camera;

    std::size_t m_index = 0;
    SceneObject m_start;
};

} // namespace

std::unique_ptr<Tool> createMoveTool(CloudToolContext &context, const OrbitCamera &camera)
{
    return std::make_unique<MoveTool>(context, camera);
}

} // namespace silt::clouds
