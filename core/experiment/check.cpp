#include "core/experiment/check.h"

#include "core/io/tr.h"
#include "core/run/stopwatch.h"
#include "core/run/study_text.h"
#include "core/run/timeline.h"

namespace silt {
namespace {

bool isOpen(const Verdict &verdict)
{
    return verdict.outcome == Verdict::Outcome::Open;
}

QStringList warningsAbout(const Study &study, const Space &space)
{
    QStringList warnings;
    if (study.goals.empty())
        warnings.append(Tr::tr("It has no goals."));
    for (const Probe &probe : study.probes) {
        if (!probe.zone.touches(space.bounds))
            warnings.append(Tr::tr("The probe “%1” lies outside the world.")
                                .arg(QString::fromStdString(probe.name)));
    }
    return warnings;
}

} // namespace

std::ptrdiff_t CheckResult::unmetCount() const
{
    return std::ssize(entries) - std::ranges::count_if(entries, &Entry::isMet);
}

Scene fromTheStart(Scene scene)
{
    if (scene.run)
        scene.run->state.reset();
    return scene;
}

CheckResult check(const Scene &scene, std::optional<Tick> horizon, const StepOptions &options,
                  const Progress &progress)
{
    const Study &study = *scene.design.study;
    const Space space = scene.design.setup->space();
    const Tick end = horizon.value_or(horizonOf(study));

    Timeline timeline(fromTheStart(scene), options, 0);
    timeline.watch(scene.design);
    CheckResult result{.warnings = warningsAbout(study, space)};
    result.time = Stopwatch().measure([&] {
        timeline.world();
        while (timeline.tick() < end
               && std::ranges::any_of(timeline.evaluator().verdicts(), isOpen)) {
            progress.report(static_cast<double>(timeline.tick()) / static_cast<double>(end));
            timeline.step();
        }
    });
    result.ticks = timeline.tick();
    result.warnings += timeline.snapshot()->warnings();
    for (const Verdict &verdict : finalVerdicts(timeline.evaluator().verdicts(), study, end)) {
        const Goal &goal = study.goals[result.entries.size()];
        result.entries.push_back({titleOf(goal, study), verdict,
                                  isOpen(verdict) ? Tr::tr("not decided by tick %1").arg(end)
                                                  : describe(verdict, goal, space)});
    }
    return result;
}

} // namespace silt
