#pragma once

#include "core/run/frame.h"
#include "core/scene/scene.h"

#include <QObject>
#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace silt {

class Timeline;

enum class Speed { Quarter, Half, Normal, Double, Quadruple, Unlimited };

/// Names a run, so that it can be put away and taken up again. Only the runner can see inside.
class RunHandle
{
public:
    explicit RunHandle(Scene scene);

    friend bool operator==(const RunHandle &, const RunHandle &) = default;

private:
    friend class Runner;

    std::shared_ptr<Timeline> m_timeline;
};

/// Plays one run at a time on a thread of its own.
///
/// Call it from the thread that made it. No call waits for the worker: each joins a queue, and
/// takes effect in order, between ticks. Frames come back through a slot that holds the newest.
class Runner : public QObject
{
    Q_OBJECT

public:
    explicit Runner(QObject *parent = nullptr);
    ~Runner() override;

    /// Switches to a run, paused, or to none. A run keeps its worlds until another is attached, so
    /// that undoing a stop is immediate; after that it has to be replayed.
    void attach(const std::optional<RunHandle> &run);
    void setPlaying(bool isPlaying);
    void setSpeed(Speed speed);
    /// The least time between two frames.
    void setFrameInterval(Milliseconds interval);

    // These do to the attached run what `Timeline`'s functions of the same names do.
    void step();
    void beginStroke();
    void apply(const EditPointer &edit);
    void hold(const EditPointer &edit);
    void undoStroke();
    void redoStroke();
    /// The future throws `Cancelled` if the replay that it needs is overtaken by attaching a run.
    std::shared_future<Run> capture();

    /// The newest frame of the attached run, once.
    std::optional<Frame> takeFrame();

Q_SIGNALS:
    void frameReady();
    /// The run could not go on, and is paused.
    void failed(const QString &message);

private:
    using Clock = std::chrono::steady_clock;
    using Request = std::function<void()>;

    void post(Request request);
    void work();
    std::optional<Request> waitForWork();
    void advance();
    void playTick();
    void finishSeeking();
    void publish();

    // Shared, under the mutex.
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<Request> m_requests;
    std::optional<Frame> m_frame;
    int m_pendingAttachments = 0; ///< while there are any, frames are of the wrong run
    // Shared.
    std::atomic<int> m_pendingRuns = 0;
    std::atomic<bool> m_isQuitting = false;
    std::atomic<Clock::duration> m_frameInterval;

    // The worker's own.
    std::shared_ptr<Timeline> m_timeline;
    std::shared_ptr<Timeline> m_latest; ///< the same, or the last before there was none
    bool m_isPlaying = false;
    bool m_hasNews = false;
    bool m_hasFailed = false;
    Clock::duration m_tickPeriod;
    Clock::time_point m_nextTick;
    Clock::time_point m_nextFrame;
    Milliseconds m_timeSinceFrame{};
    int m_ticksSinceFrame = 0;

    std::thread m_thread;
};

} // namespace silt
