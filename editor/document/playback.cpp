#include "editor/document/playback.h"

#include "core/base/assert.h"
#include "core/scene/kind.h"

namespace silt {

OpenRun::OpenRun(const Scene &scene)
    : handle(scene)
    , firstSetup(scene.run && scene.run->firstSetup ? scene.run->firstSetup : scene.design.setup)
{
    if (scene.run
        && (!scene.run->take.empty()
            || scene.run->engineRevision != scene.design.kind->engineRevision))
        strokes = 1;
}

Playback::Playback()
{
    connect(&m_runner, &Runner::frameReady, this, [this] {
        if (std::optional<Frame> frame = m_runner.takeFrame()) {
            m_frame = std::move(frame);
            Q_EMIT frameChanged();
        }
    });
    connect(&m_runner, &Runner::failed, this, [this](const QString &message) {
        switchTo(m_run);
        Q_EMIT failed(message);
    });
}

void Playback::switchTo(const RunPointer &run)
{
    if (run != m_run) {
        m_run = run;
        m_frame.reset();
        m_runner.attach(run ? std::optional(run->handle) : std::nullopt);
        Q_EMIT runChanged();
    } else if (m_transport == Transport::Playing) {
        m_runner.setPlaying(false);
    }
    setTransport(run ? Transport::Paused : Transport::Stopped);
}

RunPointer Playback::rerunWith(const Design &design)
{
    auto rerun = std::make_shared<OpenRun>(*m_run);
    rerun->handle = RunHandle({design, Run{.firstSetup = m_run->firstSetup}});
    m_runner.handOver(rerun->handle);
    return rerun;
}

void Playback::play()
{
    SILT_ASSERT(m_run != nullptr);
    m_runner.setPlaying(true);
    setTransport(Transport::Playing);
}

void Playback::setLoop(const std::optional<TickRange> &loop)
{
    m_loop = loop;
    m_runner.setLoop(loop);
    Q_EMIT loopChanged();
}

void Playback::setTransport(Transport transport)
{
    if (std::exchange(m_transport, transport) != transport)
        Q_EMIT transportChanged();
}

} // namespace silt
