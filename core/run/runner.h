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

/// Identifies a run, so that it can be detached and attached again. Only the runner can see inside.
class RunHandle
{
public:
    explicit RunHandle(Scene scene);

    friend bool operator==(const RunHandle &, const RunHandle &) = default;

private:
    friend class Runner;

    std::shared_ptr<Timeline> m_timeline;
};

/// Plays one run at a time on a thread of its own, and measures its past when it has time to spare.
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

    /// Copies the take and the tick of the attached run to a run that has yet to be attached.
    void handOver(const RunHandle &successor);

    void setPlaying(bool isPlaying);
    void setSpeed(Speed speed);
    /// Playback returns to the first tick of the loop whenever it reaches the last.
    void setLoop(std::optional<TickRange> loop);
    void setKeyframeBudget(std::size_t bytes);
    /// Sets the minimum time between two frames.
    void setFrameInterval(Milliseconds interval);

    // These do to the attached run what `Timeline`'s functions of the same names do.
    void step();
    void seek(Tick tick);
    /// Moves by a number of ticks, but stays within the run's extent.
    void seekBy(Tick ticks);
    void beginStroke();
    void apply(const EditPointer &edit);
    void hold(const EditPointer &edit);
    void holdAll(const std::vector<EditPointer> &edits);
    void undoStroke();
    void redoStroke();
    void watch(const Design &design);
    /// The future throws `Cancelled` if a seek, or attaching a run, interrupts the replay that it
    /// needs.
    std::shared_future<Run> capture();

    /// Returns the newest frame of the attached run, or nothing if that was already taken.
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

    // Both threads use these members, under the mutex.
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<Request> m_requests;
    std::optional<Frame> m_frame;
    int m_pendingAttachments = 0; ///< while above 0, frames are of the wrong run

    // Both threads use these members, without the mutex.
    std::atomic<int> m_pendingJumps = 0; ///< seeks, and attachments of a run
    std::atomic<bool> m_isQuitting = false;
    std::atomic<Clock::duration> m_frameInterval;

    // Only the worker uses these members.
    std::shared_ptr<Timeline> m_timeline;
    std::shared_ptr<Timeline> m_latest; ///< the run that was attached most recently
    std::optional<TickRange> m_loop;
    std::size_t m_keyframeBudget;
    bool m_isPlaying = false;
    bool m_hasChanges = false;
    bool m_hasFailed = false;
    Clock::duration m_tickPeriod;
    Clock::time_point m_nextTick;
    Clock::time_point m_nextFrame;
    Clock::time_point m_nextSummary;
    std::optional<Clock::time_point> m_behindSince;
    std::optional<Tick> m_shownTick;
    std::shared_ptr<const RunSummary> m_summary;
    std::deque<TickCost> m_costs;
    Milliseconds m_timeSinceFrame{};
    int m_ticksSinceFrame = 0;

    std::thread m_thread;
};

} // namespace silt
