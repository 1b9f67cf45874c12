#pragma once

#include "core/io/progress.h"

#include <QString>

class QThreadPool;
class QWidget;

namespace silt {

struct JobText
{
    QString doing;   ///< such as "Saving…"
    QString failure; ///< such as "The scene could not be saved."
};

/// Returns the pool for all long work. QImage waits for the global pool, so work there would stall
/// the window.
QThreadPool *jobPool();

/// Runs `work` on `jobPool()` in the caller's `InputScope`, and returns whether it finished.
/// Meanwhile the window goes on drawing but takes no input; if the work lasts, a dialog shows its
/// progress and offers Cancel. An `Error` that the work throws is shown to the user.
bool runJob(QWidget *parent, const JobText &text,
            const std::function<void(const Progress &)> &work);

/// Timers go on firing during a job, and must check this before they change what it may be reading.
bool isJobRunning();

} // namespace silt
