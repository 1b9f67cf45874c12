#include "core/goals/study.h"

#include <algorithm>

namespace silt {

bool Goal::accepts(double value) const
{
    return value >= atLeast.value_or(value) && value <= atMost.value_or(value);
}

void Study::removeProbe(std::size_t index)
{
    probes.erase(probes.begin() + static_cast<std::ptrdiff_t>(index));
    std::erase_if(goals, [index](const Goal &goal) {
        return goal.subject == Goal::Subject::Probe && goal.probe == index;
    });
    for (Goal &goal : goals)
        goal.probe -= goal.probe > index ? 1 : 0;
}

std::optional<SubstanceFilter> filterFor(const std::optional<std::string> &material,
                                         SubstanceIds ids)
{
    if (!material)
        return SubstanceFilter();
    const auto found = std::ranges::find(ids, *material);
    if (found == ids.end())
        return std::nullopt;
    return SubstanceFilter{static_cast<std::size_t>(found - ids.begin())};
}

Tick horizonOf(const Study &study)
{
    constexpr Tick minute = Tick{60} * ticksPerSecond;
    std::optional<Tick> horizon;
    for (const Goal &goal : study.goals)
        horizon = std::max(horizon, goal.last);
    Tick ticks = horizon.value_or(minute);
    // Extend the horizon for a goal that begins after it, which would otherwise never be judged.
    for (const Goal &goal : study.goals)
        ticks = goal.first > ticks ? goal.first + minute : ticks;
    return ticks;
}

} // namespace silt
