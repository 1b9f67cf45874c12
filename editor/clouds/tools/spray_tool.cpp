#include "core/clouds/design/limits.h"
#include "core/io/tr.h"
#include "editor/clouds/tools/tools.h"
#include "editor/document/step_text.h"
#include "editor/document/stroke.h"
#include "editor/view/marks.h"

#include <QColor>
#include <QTimer>

namespace silt::clouds {
namespace {

class SprayTool final : public Tool
{
public:
    SprayTool(CloudToolContext &context, const OrbitCamera &camera)
        : m_context(context)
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
        if (!m_context.document().acceptsPaint())
            return;
        m_isErasing = erases(pointer);
        Document &document = m_context.document();
        const auto type = static_cast<std::size_t>(document.currentSubstance());
        m_stroke = std::make_unique<Stroke>(
            document, m_isErasing ? Tr::tr("Erase")
                                  : stepText(Tr::tr("Spray"),
                                             document.design().setup->substances()[type].name));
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
        const Perspective &perspective = m_camera.perspective();
        const bool isErasing = m_stroke ? m_isErasing : erases(pointer);
        const glm::vec3 place = isErasing
                                    ? m_camera.rayThrough(pointer.pixel).at(perspective.distance())
                                    : placeOf(pointer);
        const auto radius = static_cast<float>(m_context.values().radius);
        drawMark(painter,
                 circleOf(perspective, place, perspective.axes()[0] * radius,
                          perspective.axes()[1] * radius),
                 isErasing ? QColor(255, 130, 130) : Qt::white);
        // A line to the floor shows how far back the spray is.
        if (!isErasing)
            drawMark(
                painter,
                projected(perspective, 2, [&](int end) { return place * glm::vec3(1, end, 1); }),
                QColor(255, 255, 255, 120), 0.5);
    }

private:
    bool isPlaying() const
    {
        return m_context.document().playback().transport() == Transport::Playing;
    }
    bool erases(const Pointer &pointer) const
    {
        return (m_context.values().tool == ToolId::Erase) != pointer.hasShift;
    }

    /// Returns the pointer's place in stage units, on the plane through the middle of the room that
    /// best faces the eye.
    glm::vec3 placeOf(const Pointer &pointer) const
    {
        const Perspective &perspective = m_camera.perspective();
        const Bounds room = roomBoundsOf(m_context.world().settings);
        const Ray ray = m_camera.rayThrough(pointer.pixel);
        const glm::vec3 up(0, 1, 0);
        const glm::vec3 place =
            ray.at(ray.toPlane(room.centre(),
                               perspective.pitch > 60 ? up : glm::cross(perspective.axes()[0], up))
                       .value_or(perspective.distance()));
        const glm::vec3 margin =
            glm::min(room.extent() / 2.F, static_cast<float>(m_context.values().radius));
        return m_context.world().settings.walls == Walls::None
                   ? place
                   : glm::clamp(place, room.low + margin, room.high - margin);
    }

    EditPointer edit()
    {
        const glm::dmat4 toMetres = glm::inverse(stageMatrixOf(m_context.world().settings));
        const auto metresOf = [&](glm::vec3 place) {
            return glm::clamp(glm::dvec3(toMetres * glm::dvec4(place, 1)), limits::place.lowest,
                              limits::place.highest);
        };
        const double radius = m_context.values().radius * toMetres[0][0];
        if (m_isErasing) {
            const Ray ray = m_camera.rayThrough(m_pointer.pixel);
            return std::make_shared<CloudEdit>(Erasure{
                metresOf(ray.origin),
                metresOf(ray.at(m_camera.perspective().distance() + 2 * stageSide)), radius});
        }
        const int count =
            std::max(1, qRound(m_context.values().particlesATick * m_pointer.pressure));
        return std::make_shared<CloudEdit>(Spray{m_context.type(),
                                                 metresOf(placeOf(m_pointer)),
                                                 radius,
                                                 count,
                                                 {},
                                                 ++m_salt,
                                                 m_context.world().gapOf(m_context.type())});
    }

    void work()
    {
        // A playing run repeats the edit itself, so that the rate follows the ticks.
        if (!std::exchange(m_isHolding, isPlaying()) || !m_isHolding || m_isErasing)
            m_stroke->apply(edit());
        m_stroke->hold(m_isHolding ? edit() : nullptr);
    }

    CloudToolContext &m_context;
    const OrbitCamera &m_camera;
    std::unique_ptr<Stroke> m_stroke;
    Pointer m_pointer;
    bool m_isErasing = false;
    bool m_isHolding = false;
    int m_salt = 0;
    QTimer m_beat;
};

} // namespace

std::unique_ptr<Tool> createSprayTool(CloudToolContext &context, const OrbitCamera &camera)
{
    return std::make_unique<SprayTool>(context, camera);
}

} // namespace silt::clouds
