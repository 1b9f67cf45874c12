#pragma once

#include "core/goals/verdict.h"
#include "core/io/progress.h"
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

    std::vector<Entry>
        entries; ///< one for each goal, and for a level one more on whether it is won
    QStringList warnings;
    Tick ticks = 0; ///< how many it took to decide the goals
    Milliseconds time{};

    std::ptrdiff_t unmetCount() const;
};

/// Returns the scene without its saved state, so that its design and take play from the start. A
/// level with a solution plays that.
Scene fromTheStart(Scene scene);

/// Plays a scene from the start until its goals are decided, or until the tick `horizon`. If it has
/// a player, `observe` is given the world every few ticks, and at the end.
CheckResult check(const Scene &scene, std::optional<Tick> horizon = {},
                  const StepOptions &options = {}, const Progress &progress = {},
                  const std::function<void(const Snapshot &)> &observe = {});

} // namespace silt
