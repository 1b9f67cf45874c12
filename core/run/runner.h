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

/// Plays one run at a time on a thread of its own, and surveys its past when there is time to
/// spare.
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

    /// Gives a run that has yet to be attached the take and the tick of the attached one.
    void handOver(const RunHandle &successor);

    void setPlaying(bool isPlaying);
    void setSpeed(Speed speed);
    /// While it plays, it goes back to the first tick whenever it has reached the last.
    void setLoop(std::optional<TickRange> loop);
    void setKeyframeBudget(std::size_t bytes);
    /// The least time between two frames.
    void setFrameInterval(Milliseconds interval);

    // These do to the attached run what `Timeline`'s functions of the same names do.
    void step();
    void seek(Tick tick);
    /// Within the run's extent.
    void seekBy(Tick ticks);
    void beginStroke();
    void apply(const EditPointer &edit);
    void hold(const EditPointer &edit);
    void holdAll(const std::vector<EditPointer> &edits);
    void undoStroke();
    void redoStroke();
    void watch(const Design &design);
    /// The future throws `Cancelled` if the replay that it needs is overtaken by a seek, or by
    /// attaching a run.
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
    void applySettings();
    bool isWorthShowing() const;
    void publish();

    // Shared, under the mutex.
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<Request> m_requests;
    std::optional<Frame> m_frame;
    int m_pendingAttachments = 0; ///< while there are any, frames are of the wrong run

    // Shared.
    std::atomic<int> m_pendingJumps = 0; ///< seeks, and attachments of a run
    std::atomic<bool> m_isQuitting = false;
    std::atomic<Clock::duration> m_frameInterval;

    // The worker's own.
    std::shared_ptr<Timeline> m_timeline;
    std::shared_ptr<Timeline> m_latest; ///< the same, or the last before there was none
    std::optional<TickRange> m_loop;
    std::size_t m_keyframeBudget;
    bool m_isPlaying = false;
    bool m_hasNews = false;
    bool m_hasFailed = false;
    Clock::duration m_tickPeriod;
    Clock::time_point m_nextTick;
    Clock::time_point m_nextFrame;
    Clock::time_point m_nextChronicle;
    std::optional<Clock::time_point> m_behindSince;
    std::optional<Tick> m_shownTick;
    std::shared_ptr<const Chronicle> m_chronicle;
    std::deque<TickCost> m_costs;
    Milliseconds m_timeSinceFrame{};
    int m_ticksSinceFrame = 0;

    std::thread m_thread;
};

} // namespace silt
