#include "core/clouds/design/limits.h"
#include "core/scene/tr.h"
#include "editor/clouds/tools/tools.h"
#include "editor/document/stroke.h"
#include "editor/view/marks.h"

#include <QColor>
#include <QTimer>

namespace silt::clouds {
namespace {

class SprayTool final : public Tool
{
public:
    SprayTool(Workbench &bench, const OrbitCamera &camera)
        : m_bench(bench)
        , m_camera(camera)
    {
        m_beat.setInterval(50);
        m_beat.callOnTimeout(this, [this] {
            if (!isPlaying() || !m_isHolding)
                work();
        });
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        if (!m_bench.document().acceptsPaint())
            return;
        m_isErasing = erases(pointer);
        m_stroke = std::make_unique<Stroke>(m_bench.document(),
                                            m_isErasing ? Tr::tr("Erase") : Tr::tr("Spray"));
        m_pointer = pointer;
        m_isHolding = false;
        m_beat.start();
        work();
    }

    void move(const Pointer &pointer) override
    {
        if (m_stroke && std::exchange(m_pointer, pointer).pixel != pointer.pixel
            && (m_isErasing || isPlaying()))
            work();
    }

    void release() override
    {
        m_beat.stop();
        m_stroke.reset();
    }

    void cancel() override
    {
        if (m_stroke)
            m_stroke->cancel();
        release();
    }

    void drawPreview(const Pointer &pointer, const Camera & /*camera*/,
                     QPainter &painter) const override
    {
        const Lens &lens = m_camera.lens();
        const bool isErasing = m_stroke ? m_isErasing : erases(pointer);
        const glm::vec3 place =
            isErasing ? m_camera.rayThrough(pointer.pixel).at(lens.distance()) : placeOf(pointer);
        const auto radius = static_cast<float>(m_bench.values().radius);
        drawMark(painter, circleOf(lens, place, lens.axes()[0] * radius, lens.axes()[1] * radius),
                 isErasing ? QColor(255, 130, 130) : Qt::white);
        // A line to the floor tells how far back it is.
        if (!isErasing)
            drawMark(painter,
                     projected(lens, 2, [&](int end) { return place * glm::vec3(1, end, 1); }),
                     QColor(255, 255, 255, 120), 0.5);
    }

private:
    bool isPlaying() const
    {
        return m_bench.document().playback().transport() == Transport::Playing;
    }
    bool erases(const Pointer &pointer) const
    {
        return (m_bench.values().tool == ToolId::Erase) != pointer.hasShift;
    }

    /// On the stage: in the plane through the middle of the room that faces the eye best.
    glm::vec3 placeOf(const Pointer &pointer) const
    {
        const Lens &lens = m_camera.lens();
        const Bounds room = roomBoundsOf(m_bench.world().settings);
        const Ray ray = m_camera.rayThrough(pointer.pixel);
        const glm::vec3 up(0, 1, 0);
        const glm::vec3 place =
            ray.at(ray.toPlane(room.centre(), lens.pitch > 60 ? up : glm::cross(lens.axes()[0], up))
                       .value_or(lens.distance()));
        const glm::vec3 margin =
            glm::min(room.extent() / 2.F, static_cast<float>(m_bench.values().radius));
        return m_bench.world().settings.walls == Walls::None
                   ? place
                   : glm::clamp(place, room.low + margin, room.high - margin);
    }

    EditPointer edit()
    {
        const glm::dmat4 toMetres = glm::inverse(stageMatrixOf(m_bench.world().settings));
        const auto metresOf = [&](glm::vec3 place) {
            return glm::clamp(glm::dvec3(toMetres * glm::dvec4(place, 1)), limits::place.lowest,
                              limits::place.highest);
        };
        const double radius = m_bench.values().radius * toMetres[0][0];
        if (m_isErasing) {
            const Ray ray = m_camera.rayThrough(m_pointer.pixel);
            return std::make_shared<CloudEdit>(
                Erasure{metresOf(ray.origin),
                        metresOf(ray.at(m_camera.lens().distance() + 2 * stageSide)), radius});
        }
        const int count = std::max(1, qRound(m_bench.values().particlesATick * m_pointer.pressure));
        return std::make_shared<CloudEdit>(Spray{m_bench.type(),
                                                 metresOf(placeOf(m_pointer)),
                                                 radius,
                                                 count,
                                                 {},
                                                 ++m_salt,
                                                 m_bench.world().gapOf(m_bench.type())});
    }

    void work()
    {
        // While it plays the run repeats the edit itself, so that its rate goes by ticks.
        if (!std::exchange(m_isHolding, isPlaying()) || !m_isHolding || m_isErasing)
            m_stroke->apply(edit());
        m_stroke->hold(m_isHolding ? edit() : nullptr);
    }

    Workbench &m_bench;
    const OrbitCamera &m_camera;
    std::unique_ptr<Stroke> m_stroke;
    Pointer m_pointer;
    bool m_isErasing = false;
    bool m_isHolding = false;
    int m_salt = 0;
    QTimer m_beat;
};

} // namespace

std::unique_ptr<Tool> createSprayTool(Workbench &bench, const OrbitCamera &camera)
{
    return std::make_unique<SprayTool>(bench, camera);
}

} // namespace silt::clouds
