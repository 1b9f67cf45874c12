#include "core/goals/verdict.h"

namespace silt {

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
