#include "core/clouds/design/limits.h"
#include "core/scene/tr.h"
#include "editor/clouds/object_commands.h"
#include "editor/clouds/tools/object_marks.h"
#include "editor/clouds/tools/tools.h"
#include "editor/view/pose_tool.h"

namespace silt::clouds {
namespace {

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
        const std::optional<Gizmo> before = gizmo();
        const std::optional<Gizmo::Handle> handle =
            before ? before->handleAt(pointer.pixel) : std::nullopt;
        const PoseDrag::Hold hold =
            handle ? PoseDrag::Hold(*handle) : chooseAlong(m_camera.rayThrough(pointer.pixel));
        if (const std::optional<std::size_t> index = m_bench.choice();
            index && beginDrag(hold, pointer.pixel)) {
            m_index = *index;
            m_start = m_bench.world().objects.list[*index];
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
                    + change.position / stageMatrixOf(m_bench.world().settings)[0][0];
                SceneObject object = m_start;
                const auto rounded = [](glm::dvec3 values, Range range) {
                    return glm::round(glm::clamp(values, range.lowest, range.highest) * 1e4) / 1e4;
                };
                object.pose = {rounded(position, limits::place),
                               rounded(m_start.pose.angles + change.angles, limits::degrees)};
                replaceObject(m_bench, m_index, object, Tr::tr("Move %1"), subject);
            });
    }

private:
    std::optional<Gizmo> gizmo() const override { return gizmoOf(m_bench, m_camera.lens()); }
    void chooseNothing() override { m_bench.choose(std::nullopt); }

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

    std::size_t m_index = 0;
    SceneObject m_start;
};

} // namespace

std::unique_ptr<Tool> createMoveTool(Workbench &bench, const OrbitCamera &camera)
{
    return std::make_unique<MoveTool>(bench, camera);
}

} // namespace silt::clouds
