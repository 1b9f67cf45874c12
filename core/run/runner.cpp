#include "core/run/runner.h"

#include "core/run/timeline.h"
#include "core/scene/error.h"
#include "core/scene/progress.h"

namespace silt {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::nanoseconds normalPeriod = std::chrono::nanoseconds(1s) / ticksPerSecond;

/// A run that has fallen further behind than this slows down rather than rushing to catch up.
constexpr auto longestArrears = 100ms;

/// Lets a frame follow every tick although the two clocks jitter.
constexpr auto frameSlack = 3ms;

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
        ++m_pendingRuns;
    post([this, timeline = run ? run->m_timeline : nullptr] {
        if (m_timeline)
            m_timeline->hold(nullptr);
        if (timeline) {
            if (m_latest && m_latest != timeline)
                m_latest->suspend();
            m_latest = timeline;
            --m_pendingRuns;
        }
        m_timeline = timeline;
        m_isPlaying = false;
        m_ticksSinceFrame = 0;
        const std::scoped_lock lock(m_mutex);
        --m_pendingAttachments;
    });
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

void Runner::setFrameInterval(Milliseconds interval)
{
    // Not a request: that would count as news, and each frame drawn would cause another.
    m_frameInterval = std::chrono::duration_cast<Clock::duration>(interval);
}

void Runner::step()
{
    post([this] { playTick(); });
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

void Runner::undoStroke()
{
    post([this] { m_timeline->undoStroke(); });
}

void Runner::redoStroke()
{
    post([this] { m_timeline->redoStroke(); });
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
                m_hasNews = true;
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
    if (!m_timeline || m_hasFailed || (m_timeline->isCaughtUp() && !m_isPlaying && !m_hasNews)) {
        m_wake.wait(lock, hasRequest);
    } else if (m_timeline->isCaughtUp()) {
        const Clock::time_point never = Clock::time_point::max();
        m_wake.wait_until(
            lock, std::min(m_isPlaying ? m_nextTick : never, m_hasNews ? m_nextFrame : never),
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
        m_timeline->catchUp();
        m_hasNews = true;
    } else if (m_isPlaying && Clock::now() >= m_nextTick) {
        playTick();
        m_nextTick = std::max(m_nextTick + m_tickPeriod, Clock::now() - longestArrears);
    }
    if (m_hasNews && Clock::now() >= m_nextFrame)
        publish();
}

void Runner::playTick()
{
    const Clock::time_point start = Clock::now();
    m_timeline->step();
    m_timeSinceFrame =
        (m_ticksSinceFrame == 0 ? Milliseconds() : m_timeSinceFrame) + (Clock::now() - start);
    ++m_ticksSinceFrame;
    m_hasNews = true;
}

void Runner::finishSeeking()
{
    while (!m_timeline->isCaughtUp()) {
        if (m_isQuitting || m_pendingRuns > 0)
            throw Cancelled();
        m_timeline->catchUp();
    }
}

void Runner::publish()
{
    Frame frame = m_timeline->frame();
    if (const int ticks = std::exchange(m_ticksSinceFrame, 0); ticks > 0)
        frame.tickTime = m_timeSinceFrame / ticks;
    m_hasNews = false;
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
