#include "editor/shell/run_flows.h"

#include "core/io/tr.h"
#include "editor/document/layer_edits.h"
#include "editor/widgets/job.h"

namespace silt {
namespace {

void takeFromRun(QWidget *window, Document &document, const QString &text, const JobText &jobText,
                 const std::function<Draft(const Draft &, const Run &)> &take)
{
    document.run().pause();
    const PendingScene pending = document.playback().run()
                                     ? document.capture()
                                     : PendingScene{document.design(), document.run().stoppedRun()};
    Draft draft = document.draft();
    const auto work = [&](const Progress &progress) {
        if (const std::optional<Run> run = pending.wait(progress).run)
            draft = take(draft, *run);
        progress.report(1);
    };
    if (pending.run && runJob(window, jobText, work)) {
        document.change(text, std::move(draft));
        document.run().dropStoppedRun();
    }
}

} // namespace

void bake(QWidget *window, Document &document, const KindEditor &editor)
{
    takeFromRun(
        window, document, Tr::tr("Bake"),
        {Tr::tr("Baking…"), Tr::tr("The run could not be baked.")},
        [&](const Draft &draft, const Run &run) { return editor.baked(draft, *run.state); });
}

void keepStrokes(QWidget *window, Document &document)
{
    takeFromRun(window, document, Tr::tr("Keep Strokes"),
                {Tr::tr("Keeping the strokes…"), Tr::tr("The strokes could not be kept.")},
                layers::withStrokes);
}

} // namespace silt
