#pragma once

#include "core/goals/study_evaluator.h"
#include "core/run/frame.h"
#include "core/scene/scene.h"

namespace silt {

/// Everything that is measured of a run: the amounts at each tick, the probes and the goals. A
/// `Timeline` passes it each tick.
class RunMeasurements
{
public:
    /// There are no probes or goals until `watch()`. `savedFlows` come from the run's saved state.
    RunMeasurements(const Setup &setup, std::vector<SavedFlow> savedFlows);

    const StudyEvaluator &evaluator() const { return m_evaluator; }
    StudyEvaluator &evaluator() { return m_evaluator; }

    /// Switches to the probes and goals of a design, and measures them from `start` on.
    void watch(const Design &design, Tick start);
    /// Forgets everything that was measured, and begins again at a tick.
    void restart(Tick start);
    void forgetAfter(Tick tick);
    void noteAmounts(const Simulation &world);

    /// A line that has no saved totals is counted from the start tick on.
    FlowTotals flowAtStart(Tick start) const;
    /// Returns empty totals if the study has no lines. Otherwise it returns nothing, as the totals
    /// in the middle of a run are known only from a replay.
    std::optional<FlowTotals> flowIfNoLines() const;
    std::vector<SavedFlow> saveFlow(const FlowTotals &flow, Tick tick) const;

    /// Returns a summary with only the measured parts filled in.
    RunSummary summary() const;

private:
    QStringList lineFingerprints() const;

    std::vector<std::string> m_substanceIds;
    std::vector<SavedFlow> m_savedFlows;
    StudyEvaluator m_evaluator;
    History m_amounts;
    History m_gauge;
};

} // namespace silt
