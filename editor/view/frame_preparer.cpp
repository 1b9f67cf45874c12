#include "editor/view/frame_preparer.h"

namespace silt {

FramePreparer::FramePreparer()
{
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        if (!m_world)
            return;
        m_shown.cost = std::chrono::steady_clock::now() - m_start;
        Q_EMIT ready();
    });
}

void FramePreparer::request(Renderer *renderer, const SnapshotPointer &world, const Camera &camera)
{
    if (m_world) {
        m_shown.isFollowed = true;
    } else if (const std::optional<QFuture<void>> work =
                   renderer ? renderer->prepare(world, camera) : std::nullopt) {
        m_world = world;
        m_start = std::chrono::steady_clock::now();
        m_work.setFuture(*work);
    }
    if (!m_world || m_work.isFinished())
        Q_EMIT ready();
}

FramePreparer::Shown FramePreparer::release()
{
    m_world.reset();
    return std::exchange(m_shown, {});
}

} // namespace silt
