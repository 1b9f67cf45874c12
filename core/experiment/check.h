#pragma once

#include "core/run/verdict.h"
#include "core/scene/progress.h"
#include "core/scene/scene.h"

namespace silt {

/// How a scene did at its goals.
struct CheckResult
{
    struct Entry
    {
        QString title;
        Verdict verdict;
        QString detail;

        bool isMet() const { return verdict.outcome == Verdict::Outcome::Met; }
    };

    std::vector<Entry> entries; ///< one for each goal
    QStringList warnings;
    Tick ticks = 0; ///< that it took to decide them
    Milliseconds time{};

    std::ptrdiff_t unmetCount() const;
};

/// A scene's design and take, to be played from the start whatever state was saved with them.
Scene fromTheStart(Scene scene);

/// The latest tick that a goal names, or a minute if none names one.
Tick horizonOf(const Study &study);

/// For a run that ends at a tick: what was to hold at all times, and has, is met.
std::vector<Verdict> finalVerdicts(std::vector<Verdict> verdicts, const Study &study, Tick end);

/// Plays a scene from the start until its goals are decided, or up to a tick.
CheckResult check(const Scene &scene, std::optional<Tick> horizon = {},
                  const StepOptions &options = {}, const Progress &progress = {});

} // namespace silt
