#include "editor/widgets/job.h"

#include "core/io/error.h"
#include "core/io/input_files.h"
#include "editor/widgets/messages.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QTimer>
#include <QtConcurrentRun>

namespace silt {
namespace {

constexpr int steps = 1000;
constexpr std::chrono::milliseconds patience(300);

int &runningJobs()
{
    static int count = 0;
    return count;
}

struct Outcome
{
    bool isDone = false;
    std::optional<QString> failure;
};

Outcome attempt(QPromise<void> &promise, const std::function<void(const Progress &)> &work)
{
    promise.setProgressRange(0, steps);
    try {
        work(Progress([&](double share) {
            if (promise.isCanceled())
                throw Cancelled();
            promise.setProgressValue(static_cast<int>(share * steps));
        }));
        return {.isDone = true};
    } catch (const Cancelled &) {
        return {};
    } catch (const Error &error) {
        return {.failure = error.message()};
    } catch (const std::bad_alloc &) {
        return {.failure = Tr::tr("There is not enough memory.")};
    }
}

void waitWithDialog(QWidget *parent, const QString &label, QFutureWatcher<void> &watcher,
                    QEventLoop &loop)
{
    QProgressDialog dialog(label, Tr::tr("Cancel"), 0, steps, parent);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    // Cancel closes the dialog, but the job still has to come to a stop before anything else
    // starts.
    QObject::connect(&dialog, &QProgressDialog::canceled, &watcher, [&] {
        watcher.cancel();
        loop.quit();
    });
    QTimer refresh;
    refresh.callOnTimeout([&] { dialog.setValue(watcher.progressValue()); });
    refresh.start(50);
    dialog.show();
    loop.exec();
}

} // namespace

QThreadPool *jobPool()
{
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool(QCoreApplication::instance());
        // An autosave, a preview and a job must never wait for each other.
        created->setMaxThreadCount(4);
        return created;
    }();
    return pool;
}

bool runJob(QWidget *parent, const JobText &text, const std::function<void(const Progress &)> &work)
{
    const QScopedValueRollback running(runningJobs(), runningJobs() + 1);
    Outcome outcome;
    bool isOver = false;
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &loop, [&] {
        isOver = true;
        loop.quit();
    });
    watcher.setFuture(
        QtConcurrent::run(jobPool(), [&, inputs = InputScope::current()](QPromise<void> &promise) {
            const InputScope scope(inputs);
            outcome = attempt(promise, work);
        }));

    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!isOver)
        waitWithDialog(parent, text.doing, watcher, loop);
    if (!isOver)
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    watcher.waitForFinished();

    if (outcome.failure)
        showFailure(parent, text.failure, *outcome.failure);
    return outcome.isDone;
}

bool isJobRunning()
{
    return runningJobs() > 0;
}

} // namespace silt
