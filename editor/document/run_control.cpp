#include "editor/document/run_control.h"

#include "core/scene/kind.h"
#include "editor/document/commands.h"

namespace silt {

void RunControl::play()
{
    startRun();
    m_document.playback().play();
}

void RunControl::pause()
{
    m_document.playback().switchTo(m_document.playback().run());
}

void RunControl::step()
{
    startRun();
    pause();
    m_document.playback().runner().step();
}

void RunControl::stop()
{
    if (const RunPointer &run = m_document.playback().run();
        run && run->strokes + run->setupChanges > 0)
        pushStopping(new DraftCommand(m_document, tr("Stop"), m_document.draft()));
    else
        m_document.playback().switchTo(nullptr);
}

void RunControl::seek(Tick tick)
{
    startRun();
    pause();
    explainIfBeforeStart(tick);
    m_document.playback().runner().seek(tick);
}

void RunControl::seekBy(Tick ticks)
{
    startRun();
    pause();
    if (const std::optional<Frame> &frame = m_document.playback().frame(); frame && ticks < 0)
        explainIfBeforeStart(frame->tick() + ticks);
    m_document.playback().runner().seekBy(ticks);
}

void RunControl::explainIfBeforeStart(Tick tick)
{
    const std::optional<Frame> &frame = m_document.playback().frame();
    if (frame && frame->extent.first > 0 && tick <= frame->extent.first)
        Q_EMIT m_document.announced(
            tr("This run starts at tick %1: its scene, or Silt, has changed since it was saved. "
               "Stop and play to start from the design.")
                .arg(frame->extent.first));
}

void RunControl::open(const QString &text, Take take, Tick end)
{
    const Design &design = m_document.design();
    const Scene scene{design,
                      Run{.take = std::move(take), .engineRevision = design.kind->engineRevision}};
    m_document.push(new DraftCommand(m_document, text, m_document.draft(), nullptr,
                                     std::make_shared<OpenRun>(scene)));
    seek(end);
}

std::vector<Verdict> RunControl::verdicts() const
{
    const std::optional<Frame> &frame = m_document.playback().frame();
    return frame && frame->summary->study == m_document.design().study
               ? frame->summary->verdicts
               : std::vector<Verdict>(m_document.design().study->goals.size());
}

void RunControl::noteRunIsMarked()
{
    if (const RunPointer &run = m_document.playback().run())
        run->isMarked = true;
}

void RunControl::pushStopping(BudgetedCommand *command)
{
    const RunPointer run = m_document.playback().run();
    const bool isWorthKeeping =
        run && (run->strokes > 0 || (run->isMarked && run->setupChanges > 0));
    if (!isWorthKeeping) {
        m_document.push(command);
        return;
    }
    PendingScene stopped = m_document.capture();
    m_document.push(command);
    m_stoppedRunHasStrokes = run->strokes > 0;
    m_stoppedRun = std::move(stopped.run);
    Q_EMIT m_document.stoppedRunChanged();
}

void RunControl::dropStoppedRun()
{
    if (std::exchange(m_stoppedRun, std::nullopt))
        Q_EMIT m_document.stoppedRunChanged();
}

void RunControl::startRun()
{
    if (m_document.playback().run())
        return;
    dropStoppedRun();
    m_document.m_subject.reset();
    m_document.m_warnings.clear();
    m_document.playback().switchTo(std::make_shared<OpenRun>(Scene{.design = m_document.design()}));
}

} // namespace silt
