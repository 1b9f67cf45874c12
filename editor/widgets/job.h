#pragma once

#include "core/scene/progress.h"

#include <QString>

class QThreadPool;
class QWidget;

namespace silt {

struct JobText
{
    QString doing;   ///< such as "Saving…"
    QString failure; ///< such as "The scene could not be saved."
};

/// For all long work. QImage waits for the global pool, so work there would stall the window.
QThreadPool *jobPool();

/// Runs `work` on that pool, and returns whether it finished. Meanwhile the window goes
/// on drawing but takes no input; if the work lasts, a dialog shows its progress and offers Cancel.
/// An `Error` that it throws is shown to the user. It works in the `InputScope` of its caller.
bool runJob(QWidget *parent, const JobText &text,
            const std::function<void(const Progress &)> &work);

/// For timers, which go on firing meanwhile and must not change what a job is reading.
bool isJobRunning();

} // namespace silt
