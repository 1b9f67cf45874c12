#include "editor/view/pose_drag.h"

#include "editor/document/history_budget.h"

namespace silt {

PoseDrag::PoseDrag(Document &document, const Gizmo &gizmo, const Hold &hold, QPoint pixel)
    : m_document(document)
    , m_gizmo(gizmo)
    , m_hold(hold)
    , m_pixel(pixel)
    , m_firstChanges(document.historyChanges())
    , m_lastChanges(m_firstChanges)
{
}

std::optional<Gizmo::Handle> PoseDrag::handle() const
{
    const auto *held = std::get_if<Gizmo::Handle>(&m_hold);
    return held ? std::optional(*held) : std::nullopt;
}

void PoseDrag::follow(const Tool::Pointer &pointer, const Ray &ray,
                      const std::function<void(const Pose &, const QString &)> &apply)
{
    // The move is limited, as near the horizon one pixel can span any distance.
    constexpr float furthest = 4096;
    if (m_lastChanges != m_document.historyChanges() || pointer.pixel == m_pixel)
        return;
    if (const auto *point = std::get_if<glm::vec3>(&m_hold); !point)
        m_change = m_change
                   + m_gizmo.changeBetween(std::get<Gizmo::Handle>(m_hold), m_pixel, pointer.pixel);
    else if (const std::optional<float> distance = ray.toPlane(*point, {0, 1, 0}))
        m_change.position = glm::clamp(ray.at(*distance) - *point, -furthest, furthest);
    m_pixel = pointer.pixel;
    const double units = pointer.hasShift ? 5 : 0.1;
    const double degrees = pointer.hasShift ? 15 : 0.5;
    apply({glm::round(m_change.position / units) * units,
           glm::round(m_change.angles / degrees) * degrees},
          "drag " + QString::number(m_firstChanges));
    m_lastChanges = m_document.historyChanges();
}

void PoseDrag::cancel()
{
    if (m_lastChanges == m_firstChanges || m_lastChanges != m_document.historyChanges())
        return;
    const bool wasPlaying = m_document.playback().transport() == Transport::Playing;
    withdrawLast(m_document.history());
    if (wasPlaying)
        m_document.run().play();
}

} // namespace silt
