#include "editor/clouds/sprites/animator.h"

#include "core/io/error.h"
#include "core/io/tr.h"
#include "editor/widgets/job.h"

#include <QtConcurrentRun>

namespace silt::clouds {
namespace {

void animate(QPromise<Animator::Result> &promise, const std::shared_ptr<Footage> &footage,
             const SpriteSetup &sprite)
{
    const Progress progress([&](double) {
        if (promise.isCanceled())
            throw Cancelled();
    });
    Animator::Result result;
    try {
        result.animation = std::make_shared<Animation>(Animation::of(*footage, sprite, progress));
    } catch (const Cancelled &) {
        return;
    } catch (const Error &error) {
        result.failure = error.message();
    } catch (const std::bad_alloc &) {
        result.failure = Tr::tr("There is not enough memory.");
    }
    promise.addResult(result);
}

} // namespace

Animator::Animator()
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Animator::finish);
}

Animator::~Animator()
{
    m_watcher.cancel();
}

void Animator::request(const Request &wanted)
{
    // Drawing alone is quick. To cancel it would show nothing while the view is dragged.
    if (wanted.world != m_last.world || wanted.sprite.timing != m_last.sprite.timing)
        cancel();
    m_waiting = wanted;
    start();
}

void Animator::cancel()
{
    m_waiting.reset();
    m_watcher.cancel();
}

void Animator::start()
{
    if (m_isBusy || !m_waiting)
        return;
    const Request wanted = *std::exchange(m_waiting, std::nullopt);
    const Request last = std::exchange(m_last, wanted);
    if (wanted.world != last.world || wanted.sprite.timing != last.sprite.timing
        || wanted.style != last.style)
        m_footage = std::make_shared<Footage>(CloudSnapshot::of(*wanted.world),
                                              wanted.sprite.timing, wanted.style);
    m_isBusy = true;
    m_watcher.setFuture(QtConcurrent::run(jobPool(), animate, m_footage, wanted.sprite));
}

void Animator::finish()
{
    m_isBusy = false;
    if (!m_watcher.isCanceled())
        Q_EMIT ready(m_watcher.result());
    start();
}

} // namespace silt::clouds
