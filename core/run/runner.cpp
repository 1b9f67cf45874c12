#include "core/run/runner.h"

#include "core/io/error.h"
#include "core/io/progress.h"
#include "core/run/stopwatch.h"
#include "core/run/timeline.h"

namespace silt {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::nanoseconds normalPeriod = std::chrono::nanoseconds(1s) / ticksPerSecond;

/// A run that has fallen further behind than this slows down rather than rushing to catch up.
constexpr auto maxLag = 100ms;

/// This slack lets a frame follow every tick, although the tick and frame clocks jitter.
constexpr auto frameSlack = 3ms;

constexpr auto summaryInterval = 200ms;
/// A replay hides frames that are further from its target than the one on show, for at most this
/// long.
constexpr auto maxSilence = 400ms;
constexpr std::size_t costsKept = 600;

std::chrono::nanoseconds periodOf(Speed speed)
{
    switch (speed) {
    case Speed::Quarter:
        return normalPeriod * 4;
    case Speed::Half:
        return normalPeriod * 2;
    case Speed::Normal:
        return normalPeriod;
    case Speed::Double:
        return normalPeriod / 2;
    case Speed::Quadruple:
        return normalPeriod / 4;
    case Speed::Unlimited:
        break;
    }
    return 0ns;
}

} // namespace

RunHandle::RunHandle(Scene scene)
    : m_timeline(std::make_shared<Timeline>(std::move(scene)))
{
}

Runner::Runner(QObject *parent)
    : QObject(parent)
    , m_frameInterval(normalPeriod)
    , m_keyframeBudget(Keyframes::defaultBudget)
    , m_tickPeriod(normalPeriod)
    , m_thread([this] { work(); })
{
}

Runner::~Runner()
{
    m_isQuitting = true;
    post([] {});
    m_thread.join();
}

void Runner::attach(const std::optional<RunHandle> &run)
{
    {
        const std::scoped_lock lock(m_mutex);
        ++m_pendingAttachments;
        m_frame.reset();
    }
    if (run)
        ++m_pendingJumps;
    post([this, timeline = run ? run->m_timeline : nullptr] {
        if (m_timeline)
            m_timeline->hold(nullptr);
        if (timeline) {
            if (m_latest && m_latest != timeline)
                m_latest->suspend();
            m_latest = timeline;
            --m_pendingJumps;
        }
        m_timeline = timeline;
        m_isPlaying = false;
        m_ticksSinceFrame = 0;
        m_shownTick.reset();
        m_costs.clear();
        m_nextSummary = {};
        applySettings();
        const std::scoped_lock lock(m_mutex);
        --m_pendingAttachments;
    });
}

void Runner::handOver(const RunHandle &successor)
{
    post([this, timeline = successor.m_timeline] { timeline->takeOver(*m_timeline); });
}

void Runner::setPlaying(bool isPlaying)
{
    post([this, isPlaying] {
        m_isPlaying = isPlaying;
        m_nextTick = Clock::now();
    });
}

void Runner::setSpeed(Speed speed)
{
    post([this, speed] {
        m_tickPeriod = periodOf(speed);
        m_nextTick = Clock::now();
    });
}

void Runner::setLoop(std::optional<TickRange> loop)
{
    post([this, loop] {
        m_loop = loop;
        applySettings();
    });
}

void Runner::setKeyframeBudget(std::size_t bytes)
{
    post([this, bytes] {
        m_keyframeBudget = bytes;
        applySettings();
    });
}

void Runner::setFrameInterval(Milliseconds interval)
{
    // This bypasses the queue. A request counts as a change, so each frame drawn would cause
    // another.
    m_frameInterval = std::chrono::duration_cast<Clock::duration>(interval);
}

void Runner::step()
{
    post([this] { playTick(); });
}

void Runner::seek(Tick tick)
{
    ++m_pendingJumps;
    post([this, tick] {
        --m_pendingJumps;
        m_timeline->seek(tick);
    });
}

void Runner::seekBy(Tick ticks)
{
    ++m_pendingJumps;
    post([this, ticks] {
        --m_pendingJumps;
        // If an earlier seek aimed beyond the end, count from the end.
        const Tick end = m_timeline->extent().last;
        m_timeline->seek(std::min(std::min(m_timeline->tick(), end) + ticks, end));
    });
}

void Runner::beginStroke()
{
    post([this] { m_timeline->beginStroke(); });
}

void Runner::apply(const EditPointer &edit)
{
    post([this, edit] { m_timeline->apply(edit); });
}

void Runner::hold(const EditPointer &edit)
{
    post([this, edit] { m_timeline->hold(edit); });
}

void Runner::holdAll(const std::vector<EditPointer> &edits)
{
    post([this, edits] { m_timeline->holdAll(edits); });
}

void Runner::undoStroke()
{
    post([this] { m_timeline->undoStroke(); });
}

void Runner::redoStroke()
{
    post([this] { m_timeline->redoStroke(); });
}

void Runner::watch(const Design &design)
{
    post([this, design] {
        m_timeline->watch(design);
        m_nextSummary = {};
    });
}

std::shared_future<Run> Runner::capture()
{
    const auto task = std::make_shared<std::packaged_task<Run()>>([this] {
        finishSeeking();
        return m_timeline->capture();
    });
    std::shared_future<Run> future = task->get_future().share();
    post([task] { (*task)(); });
    return future;
}

std::optional<Frame> Runner::takeFrame()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_frame, std::nullopt);
}

void Runner::post(Request request)
{
    const std::scoped_lock lock(m_mutex);
    m_requests.push_back(std::move(request));
    m_wake.notify_one();
}

void Runner::work()
{
    while (!m_isQuitting) {
        try {
            if (const std::optional<Request> request = waitForWork()) {
                m_hasFailed = false;
                m_hasChanges = true;
                (*request)();
            } else {
                advance();
            }
        } catch (const std::bad_alloc &) {
            m_hasFailed = true;
            m_isPlaying = false;
            if (m_timeline)
                m_timeline->suspend();
            Q_EMIT failed(tr("There is not enough memory to run this scene."));
        }
    }
}

/// Returns the next request, or nothing once it is time to `advance()`.
std::optional<Runner::Request> Runner::waitForWork()
{
    const auto hasRequest = [this] { return !m_requests.empty(); };
    std::unique_lock lock(m_mutex);
    const bool isIdle = m_timeline && m_timeline->isCaughtUp() && m_timeline->isPastMeasured();
    if (!m_timeline || m_hasFailed || (isIdle && !m_isPlaying && !m_hasChanges)) {
        m_wake.wait(lock, hasRequest);
    } else if (isIdle) {
        const Clock::time_point never = Clock::time_point::max();
        m_wake.wait_until(
            lock, std::min(m_isPlaying ? m_nextTick : never, m_hasChanges ? m_nextFrame : never),
            hasRequest);
    }
    if (!hasRequest())
        return std::nullopt;
    Request request = std::move(m_requests.front());
    m_requests.pop_front();
    return request;
}

void Runner::advance()
{
    if (!m_timeline->isCaughtUp()) {
        m_behindSince = m_behindSince.value_or(Clock::now());
        m_timeline->catchUp();
        m_hasChanges = true;
    } else if (m_isPlaying && Clock::now() >= m_nextTick) {
        if (m_loop && m_timeline->tick() >= m_loop->last
            && m_loop->last > m_timeline->extent().first)
            m_timeline->seek(m_loop->first);
        else
            playTick();
        m_nextTick = std::max(m_nextTick + m_tickPeriod, Clock::now() - maxLag);
    } else if (!m_timeline->isPastMeasured()) {
        m_timeline->measurePast();
        m_hasChanges =
            m_hasChanges || m_timeline->isPastMeasured() || Clock::now() >= m_nextSummary;
    }
    if (m_timeline->isCaughtUp())
        m_behindSince.reset();
    if (m_hasChanges && Clock::now() >= m_nextFrame && isWorthShowing())
        publish();
}

void Runner::playTick()
{
    const bool isPlayedNow = m_timeline->isCaughtUp();
    const Milliseconds taken = Stopwatch().measure([this] { m_timeline->step(); });
    m_hasChanges = true;
    if (!isPlayedNow)
        return;
    m_timeSinceFrame = (m_ticksSinceFrame == 0 ? Milliseconds() : m_timeSinceFrame) + taken;
    ++m_ticksSinceFrame;
    m_costs.push_back({taken, m_timeline->passTimes(), m_timeline->world().awakeShare()});
    if (m_costs.size() > costsKept)
        m_costs.pop_front();
}

void Runner::finishSeeking()
{
    while (!m_timeline->isCaughtUp()) {
        if (m_isQuitting || m_pendingJumps > 0)
            throw Cancelled();
        m_timeline->catchUp();
    }
}

void Runner::applySettings()
{
    if (!m_latest)
        return;
    m_latest->keyframes().setBudget(m_keyframeBudget);
    m_latest->keyframes().pin(m_loop ? std::optional(m_loop->first) : std::nullopt);
}

/// Hides a replay's early frames, or a step back would flash the keyframe that it replays from.
bool Runner::isWorthShowing() const
{
    const std::optional<Tick> reached = m_timeline->tickReached();
    if (!reached)
        return false;
    const Tick target = m_timeline->tick();
    return reached == target || !m_shownTick || target - *reached < std::abs(target - *m_shownTick)
           || (m_behindSince && Clock::now() >= *m_behindSince + maxSilence);
}

void Runner::publish()
{
    const bool isCaughtUp = m_timeline->isCaughtUp();
    if ((isCaughtUp && !m_isPlaying) || Clock::now() >= m_nextSummary) {
        RunSummary summary = m_timeline->summary();
        summary.latestCosts.assign(m_costs.begin(), m_costs.end());
        m_summary = std::make_shared<RunSummary>(std::move(summary));
        m_nextSummary = Clock::now() + summaryInterval;
    }
    Frame frame{.world = m_timeline->snapshot(),
                .summary = m_summary,
                .extent = m_timeline->extent(),
                .seekingTo = isCaughtUp ? std::nullopt : std::optional(m_timeline->tick())};
    m_shownTick = frame.world->tick();
    if (const int ticks = std::exchange(m_ticksSinceFrame, 0); ticks > 0)
        frame.tickTime = m_timeSinceFrame / ticks;
    m_hasChanges = false;
    m_nextFrame = Clock::now() + m_frameInterval.load() - frameSlack;

    std::unique_lock lock(m_mutex);
    if (m_pendingAttachments > 0)
        return;
    const bool wasTaken = !std::exchange(m_frame, std::move(frame));
    lock.unlock();
    if (wasTaken)
        Q_EMIT frameReady();
}

} // namespace silt
