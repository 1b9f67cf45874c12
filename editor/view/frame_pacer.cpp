#include "editor/view/frame_pacer.h"

namespace silt {
namespace {

/// This is a little under a tick, so that every tick can have its picture.
constexpr Milliseconds shortestInterval(15);
constexpr Milliseconds shortestSoftwareInterval(32);
constexpr Milliseconds maxInterval(1000);

} // namespace

FramePacer::FramePacer()
    : m_interval(shortestInterval)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, [this] {
        m_lastFrame = std::chrono::steady_clock::now();
        Q_EMIT due();
    });
}

void FramePacer::request()
{
    if (m_timer.isActive())
        return;
    const Milliseconds wait = m_lastFrame + m_interval - std::chrono::steady_clock::now();
    m_timer.start(static_cast<int>(std::max(wait.count(), 0.0)));
}

void FramePacer::noteCost(Milliseconds cost, Graphics graphics)
{
    m_typicalCost += (std::min(cost, maxInterval) - m_typicalCost) / 8;
    // Software OpenGL keeps most of two cores busy while it draws; this leaves it about one.
    const Milliseconds shortest =
        graphics == Graphics::SoftwareOpenGl ? shortestSoftwareInterval : shortestInterval;
    m_interval = std::clamp(1.6 * m_typicalCost, shortest, maxInterval);
}

} // namespace silt
