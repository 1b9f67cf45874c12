#include "core/scene/study.h"

#include "core/base/decimal.h"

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

Study Study::suitedTo(const Setup &setup) const
{
    const std::vector<Substance> substances = setup.substances();
    Study suited = *this;
    for (std::size_t index = probes.size(); index-- > 0;) {
        if (!filterFor(probes[index].material, substances))
            suited.removeProbe(index);
    }
    const Space space = setup.space();
    for (Probe &probe : suited.probes)
        probe.zone = space.zoneBetween(probe.zone.low, probe.zone.high);
    std::erase_if(suited.goals, [&](const Goal &goal) {
        return goal.subject == Goal::Subject::Material && !filterFor(goal.material, substances);
    });
    return suited;
}

Study Study::seenFrom(const Place &origin) const
{
    Study moved = *this;
    for (Probe &probe : moved.probes) {
        for (const Axis axis : allAxes) {
            probe.zone.low[axis] = withoutNoise(probe.zone.low[axis] - origin[axis]);
            probe.zone.high[axis] = withoutNoise(probe.zone.high[axis] - origin[axis]);
        }
    }
    return moved;
}

std::optional<SubstanceFilter> filterFor(const std::optional<QString> &material,
                                         const std::vector<Substance> &substances)
{
    if (!material)
        return SubstanceFilter();
    const auto found = std::ranges::find(substances, *material, &Substance::id);
    if (found == substances.end())
        return std::nullopt;
    return SubstanceFilter{static_cast<std::size_t>(found - substances.begin())};
}

} // namespace silt
