#pragma once

#include "core/run/gauges.h"
#include "core/run/history.h"
#include "core/run/verdict.h"

namespace silt {

/// Reads the probes of a study and judges its goals, once for each tick of a run and in order. It
/// sees a tick as that ends, before any edits that are made at it.
class Observer
{
public:
    Observer(StudyPointer study, const Setup &setup, Tick start);

    const StudyPointer &study() const { return m_study; }
    const Gauges &gauges() const { return m_gauges; }
    /// The first tick that it has not seen.
    Tick nextTick() const { return m_nextTick; }

    /// The world has to be at that tick.
    void observe(Simulation &world, const FlowTotals &flow);
    /// For when the run is to go another way from a tick.
    void forgetAfter(Tick tick);

    /// With a value for each probe.
    const Samples &samples() const { return m_readings.samples(); }
    /// One for each goal.
    const std::vector<Verdict> &verdicts() const { return m_verdicts; }

private:
    Verdict judgeRest(std::size_t goal, Simulation &world);

    StudyPointer m_study;
    Gauges m_gauges;
    std::vector<std::size_t> m_substances;  ///< by goal, for those about a material
    std::vector<SnapshotPointer> m_earlier; ///< by goal, for those about rest
    Tick m_nextTick;
    History m_readings;
    std::vector<Verdict> m_verdicts;
};

} // namespace silt
