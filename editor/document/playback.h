#pragma once

#include "core/run/runner.h"

namespace silt {

enum class Transport { Stopped, Paused, Playing };

/// A run that is under way, or that undo may bring back.
struct OpenRun
{
    explicit OpenRun(const Scene &scene);

    RunHandle handle;
    /// In its take. Whatever a saved run has that playing its design would not give counts as one.
    int strokes = 0;
    /// Also in its take, but unlike strokes these are in the design too.
    int setupChanges = 0;
    /// Whether such a change has left marks in the world that the design would not make again.
    bool isMarked = false;
    /// What it had at tick 0.
    SetupPointer firstSetup;
};

using RunPointer = std::shared_ptr<OpenRun>;

/// The window's side of the runner: which run it has, whether that plays, and its latest frame.
class Playback : public QObject
{
    Q_OBJECT

public:
    Playback();

    /// Null when stopped.
    const RunPointer &run() const { return m_run; }
    Transport transport() const { return m_transport; }
    /// Nothing until the run's first frame has arrived.
    const std::optional<Frame> &frame() const { return m_frame; }
    Runner &runner() { return m_runner; }

    /// Pauses in the given run, or stops if there is none.
    void switchTo(const RunPointer &run);
    /// The present run with the layers of a design: the same take, at the same tick.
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
