#pragma once

#include "core/cells/engine/state/state.h"
#include "core/cells/engine/world_setup.h"
#include "core/goals/study.h"

namespace silt::cells {

/// Reads the probes and judges the goals of a level within its ticks, so that its logic and its
/// ending can follow them. What it has to remember is in the `PlayState`.
class GoalTracker
{
public:
    GoalTracker(StudyPointer study, const MaterialTable &materials);

    const StudyPointer &study() const { return m_study; }
    /// Returns a counter for each line, set to zero.
    std::vector<FlowCounter> flowCounters() const;
    /// Takes in the step that has led to `state`, with the counters that were filled in it.
    void observe(const WorldSetup &setup, const State &state, const Counts &counts,
                 std::span<const FlowCounter> crossed, PlayState &play);

    /// Returns the last reading of a probe, or nothing if none has that name.
    std::optional<double> reading(const std::string &probe) const;
    /// Whether the goal with a name is met. An empty name stands for all of them together.
    bool isMet(const std::string &goal, const PlayState &play) const;

private:
    StudyPointer m_study;
    std::vector<SubstanceFilter> m_filters;
    std::vector<double> m_readings;
};

} // namespace silt::cells
