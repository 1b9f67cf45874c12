#pragma once

#include "core/goals/history.h"
#include "core/goals/probe_reader.h"
#include "core/goals/verdict.h"

namespace silt {

/// Reads the probes of a study and judges its goals, once for each tick of a run and in order. It
/// sees the world at the end of each step, before any edits made at that tick.
class StudyEvaluator
{
public:
    StudyEvaluator(StudyPointer study, SubstanceIds substances, Tick start);

    const StudyPointer &study() const { return m_study; }
    const ProbeReader &probeReader() const { return m_probeReader; }
    /// Returns the first tick that has not been observed yet.
    Tick nextTick() const { return m_nextTick; }

    /// The world has to be at `nextTick()`.
    void observe(MeasuredWorld &world, const FlowTotals &flow);
    /// Forgets the readings and verdicts after a tick, for when the run branches there.
    void forgetAfter(Tick tick);

    /// Each sample has a value for each probe.
    const Samples &samples() const { return m_readings.samples(); }
    /// Returns a verdict for each goal.
    const std::vector<Verdict> &verdicts() const { return m_verdicts; }

private:
    Verdict judgeRest(std::size_t goal, MeasuredWorld &world);

    StudyPointer m_study;
    ProbeReader m_probeReader;
    std::vector<std::size_t> m_substances;                    ///< by goal; used by material goals
    std::vector<std::shared_ptr<const Measurable>> m_earlier; ///< by goal; used by rest goals
    Tick m_nextTick;
    History m_readings;
    std::vector<Verdict> m_verdicts;
};

} // namespace silt
