#pragma once

#include "core/io/error.h"
#include "core/io/tr.h"
#include "editor/widgets/job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace silt {

/// Runs work off the window's thread, one piece at a time. A new request replaces the one that
/// waits.
template<typename Value>
class LatestJob
{
public:
    struct Result
    {
        Value value{}; ///< left as it is after a failure
        QString failure;
    };

    /// It may outlive the job, and may throw `Error`.
    using Work = std::function<Value(const Progress &)>;

    /// `deliver` gets each result, on the window's thread.
    explicit LatestJob(std::function<void(const Result &)> deliver)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher,
                         [this, deliver = std::move(deliver)] {
                             m_isBusy = false;
                             if (!m_watcher.isCanceled())
                                 deliver(m_watcher.result());
                             start();
                         });
    }

    ~LatestJob() { m_watcher.cancel(); }

    void request(Work work)
    {
        m_waiting = std::move(work);
        start();
    }

    /// Nothing that has been requested so far is delivered.
    void cancel()
    {
        m_waiting = {};
        m_watcher.cancel();
    }

private:
    static void run(QPromise<Result> &promise, const Work &work)
    {
        Result result;
        try {
            result.value = work(Progress([&](double) {
                if (promise.isCanceled())
                    throw Cancelled();
            }));
        } catch (const Cancelled &) {
            return;
        } catch (const Error &error) {
            result.failure = error.message();
        } catch (const std::bad_alloc &) {
            result.failure = Tr::tr("There is not enough memory.");
        }
        promise.addResult(result);
    }

    void start()
    {
        if (m_isBusy || !m_waiting)
            return;
        m_isBusy = true;
        m_watcher.setFuture(QtConcurrent::run(jobPool(), run, std::exchange(m_waiting, {})));
    }

    QFutureWatcher<Result> m_watcher;
    bool m_isBusy = false;
    Work m_waiting;
};

} // namespace silt
