#include "core/experiment/check.h"

#include "core/io/error.h"
#include "core/run/stopwatch.h"
#include "core/run/study_text.h"
#include "core/run/timeline.h"

namespace silt {
namespace {

bool isOpen(const Verdict &verdict)
{
    return verdict.outcome == Verdict::Outcome::Open;
}

QStringList warningsAbout(const Study &study, const Space &space, bool isLevel)
{
    QStringList warnings;
    if (study.goals.empty() && !isLevel)
        warnings.append(Tr::tr("It has no goals."));
    for (const Probe &probe : study.probes) {
        if (!probe.zone.touches(space.bounds))
            warnings.append(Tr::tr("The probe “%1” lies outside the world.")
                                .arg(QString::fromStdString(probe.name)));
    }
    return warnings;
}

CheckResult::Entry entryFor(const Ending &ending, Tick end)
{
    using Outcome = Verdict::Outcome;
    const QString title = Tr::tr("The level is won");
    if (ending.result == Ending::Result::Open)
        return {title, {}, Tr::tr("not decided by tick %1").arg(end)};
    if (ending.result == Ending::Result::Lost)
        return {title, {Outcome::Failed, ending.tick}, Tr::tr("lost at tick %1").arg(ending.tick)};
    if (ending.isAssisted)
        return {title,
                {Outcome::Failed, ending.tick},
                Tr::tr("won only with edits that no player can make")};
    return {title, {Outcome::Met, ending.tick}, Tr::tr("won at tick %1").arg(ending.tick)};
}

/// Remembers where a play went astray. After a checkpoint that is not where it ends.
class PlayerLog
{
public:
    /// A snapshot is too dear for every tick, and the dead lie for longer than this.
    static constexpr Tick interval = 4;

    void note(const Whereabouts &now)
    {
        if (now.death && !m_firstDeath)
            m_firstDeath = now;
        m_last = now;
    }

    QStringList clauses() const
    {
        QStringList all;
        if (m_firstDeath)
            all.append(clauseFor(*m_firstDeath));
        if (m_last && !(m_firstDeath && m_firstDeath->death == m_last->death))
            all.append(clauseFor(*m_last));
        return all;
    }

private:
    static QString clauseFor(const Whereabouts &player)
    {
        const auto [x, y] = player.middle;
        if (player.death)
            return Tr::tr("the player died at (%1, %2) at tick %3")
                .arg(x)
                .arg(y)
                .arg(*player.death);
        return Tr::tr("the player was at (%1, %2) in the end").arg(x).arg(y);
    }

    std::optional<Whereabouts> m_firstDeath;
    std::optional<Whereabouts> m_last;
};

std::span<const TimedEdit> takeOf(const Scene &scene)
{
    return scene.run ? std::span(scene.run->take) : std::span<const TimedEdit>();
}

/// A level gets a minute beyond its last input, for what that has set going.
Tick horizonOfLevel(const Scene &scene)
{
    // A play may come from anyone, and one with a far tick would keep a check busy for years.
    constexpr int maxHours = 4;
    constexpr Tick longest = Tick{maxHours} * 60 * 60 * ticksPerSecond;
    Tick last = 0;
    for (const TimedEdit &timed : takeOf(scene)) {
        if (timed.first > longest)
            throw Error(
                Tr::tr("its play lasts longer than the %1 hours that are checked").arg(maxHours));
        last = std::clamp(timed.last, last, longest);
    }
    return std::max(horizonOf(*scene.design.study), last + Tick{60} * ticksPerSecond);
}

} // namespace

std::ptrdiff_t CheckResult::unmetCount() const
{
    return std::ssize(entries) - std::ranges::count_if(entries, &Entry::isMet);
}

Scene fromTheStart(Scene scene)
{
    if (scene.design.solution)
        scene.run = solutionOf(scene.design).run;
    if (scene.run)
        scene.run->state.reset();
    return scene;
}

CheckResult check(const Scene &scene, std::optional<Tick> horizon, const StepOptions &options,
                  const Progress &progress, const std::function<void(const Snapshot &)> &observe)
{
    const Study &study = *scene.design.study;
    const Space space = scene.design.setup->space();
    const Setup &setup = *scene.design.setup;
    const bool isLevel =
        setup.canBeWon() || scene.design.solution || (setup.isPlayable() && !study.goals.empty());
    Scene played = fromTheStart(scene);
    // A player gets the design's settings, whichever the run was begun with.
    if (isLevel && played.run)
        played.run->firstSetup = nullptr;
    Tick end = horizon ? *horizon : (isLevel ? horizonOfLevel(played) : horizonOf(study));

    Timeline timeline(played, options, 0);
    timeline.watch(scene.design);
    CheckResult result{.warnings =
                           warningsAbout(study, space, isLevel) + setup.faultsOfLogic(study)};
    const auto isUndecided = [&] {
        const std::vector<Verdict> &verdicts = timeline.evaluator().verdicts();
        // A goal without an end has only to hold until the level has ended.
        for (std::size_t goal = 0; goal < verdicts.size(); ++goal) {
            if (isOpen(verdicts[goal]) && (study.goals[goal].last || !isLevel))
                return true;
        }
        return isLevel && timeline.world().ending().result == Ending::Result::Open;
    };
    PlayerLog log;
    const auto notePlayer = [&] {
        const SnapshotPointer world = timeline.world().snapshot();
        const std::optional<Whereabouts> player = world->whereabouts();
        if (player)
            log.note(*player);
        if (player && observe)
            observe(*world);
        return player.has_value();
    };
    result.time = Stopwatch().measure([&] {
        const bool hasPlayer = notePlayer();
        while (timeline.tick() < end && isUndecided()) {
            progress.report(static_cast<double>(timeline.tick()) / static_cast<double>(end));
            timeline.step();
            if (hasPlayer
                && (timeline.tick() % PlayerLog::interval == 0 || timeline.tick() == end
                    || !isUndecided()))
                notePlayer();
        }
    });
    end = isLevel ? timeline.tick() : end;
    result.ticks = timeline.tick();
    result.warnings += timeline.snapshot()->warnings();
    for (const Verdict &verdict : finalVerdicts(timeline.evaluator().verdicts(), study, end)) {
        const Goal &goal = study.goals[result.entries.size()];
        result.entries.push_back({titleOf(goal, study), verdict,
                                  isOpen(verdict) ? Tr::tr("not decided by tick %1").arg(end)
                                                  : describe(verdict, goal, space)});
    }
    if (isLevel) {
        Ending ending = timeline.world().ending();
        // Goals may be judged after the ending, so later edits count too.
        ending.isAssisted |= std::ranges::any_of(takeOf(played), [=](const TimedEdit &timed) {
            return timed.first < end && !timed.edit->isPlay();
        });
        CheckResult::Entry &entry = result.entries.emplace_back(entryFor(ending, end));
        if (ending.result != Ending::Result::Won)
            entry.detail = (QStringList{entry.detail} + log.clauses()).join("; ");
    }
    return result;
}

} // namespace silt
