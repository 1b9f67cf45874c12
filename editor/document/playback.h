#pragma once

#include "core/run/runner.h"

namespace silt {

enum class Transport { Stopped, Paused, Playing };

/// A run that is under way, or that undo may bring back.
struct OpenRun
{
    explicit OpenRun(const Scene &scene);

    RunHandle handle;
    /// Counts the strokes in the take. If a saved run differs from what playing its design would
    /// give, the difference counts as one stroke.
    int strokes = 0;
    /// Counts the setup changes in the take. Unlike strokes, these are in the design too.
    int setupChanges = 0;
    /// True if a setup change has left marks in the world that the design would not reproduce.
    bool isMarked = false;
    /// The setup that the run had at tick 0.
    SetupPointer firstSetup;
};

using RunPointer = std::shared_ptr<OpenRun>;

/// Represents the runner on the window's thread: its run, whether that is playing, and its latest
/// frame.
class Playback : public QObject
{
    Q_OBJECT

public:
    Playback();

    /// Returns null when stopped.
    const RunPointer &run() const { return m_run; }
    Transport transport() const { return m_transport; }
    /// Returns nothing until the run's first frame has arrived.
    const std::optional<Frame> &frame() const { return m_frame; }
    Runner &runner() { return m_runner; }

    /// Pauses in the given run, or stops if there is none.
    void switchTo(const RunPointer &run);
    /// Returns a run with the layers of `design`, and with the present run's take and tick.
    RunPointer rerunWith(const Design &design);
    void play();

    const std::optional<TickRange> &loop() const { return m_loop; }
    void setLoop(const std::optional<TickRange> &loop);

Q_SIGNALS:
    void runChanged();
    void transportChanged();
    void frameChanged();
    void loopChanged();
    void failed(const QString &message);

private:
    void setTransport(Transport transport);

    Runner m_runner;
    RunPointer m_run;
    Transport m_transport = Transport::Stopped;
    std::optional<Frame> m_frame;
    std::optional<TickRange> m_loop;
};

} // namespace silt
