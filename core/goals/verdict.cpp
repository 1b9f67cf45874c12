#include "core/goals/verdict.h"

#include <cmath>

namespace silt {

bool isJudgedAt(const Goal &goal, Tick tick)
{
    return tick <= goal.last.value_or(tick) && (tick >= goal.first || goal.when == Goal::When::At);
}

Verdict::Outcome outcomeOf(const Goal &goal, Tick tick, double value)
{
    using enum Verdict::Outcome;
    const bool isLast = tick == goal.last;
    if (goal.when == Goal::When::Always) {
        // An unmeasurable value, such as the temperature of an empty region, fails only a lower
        // limit.
        if (std::isnan(value) ? goal.atLeast.has_value() : !goal.accepts(value))
            return Failed;
        return isLast ? Met : Open;
    }
    if (goal.accepts(value) && (isLast || goal.when == Goal::When::By))
        return Met;
    return isLast ? Failed : Open;
}

std::vector<Verdict> finalVerdicts(std::vector<Verdict> verdicts, const Study &study, Tick end)
{
    for (std::size_t index = 0; const Goal &goal : study.goals) {
        if (Verdict &verdict = verdicts[index++];
            verdict.outcome == Verdict::Outcome::Open && !goal.last && goal.first <= end)
            verdict = {Verdict::Outcome::Met, end};
    }
    return verdicts;
}

} // namespace silt
