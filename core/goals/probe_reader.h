#pragma once

#include "core/goals/study.h"

namespace silt {

/// The running totals of what has crossed each of a study's lines, for each tick of the last
/// second. Unlike other measurements they cannot be read from a world, so they are kept beside it.
class FlowTotals
{
public:
    explicit FlowTotals(std::size_t lines = 0)
        : m_lines(lines)
    {
    }

    /// The flow counters are those of the step that led to `tick`.
    void add(Tick tick, std::span<const FlowCounter> flowCounters);

    double passed(std::size_t line, Tick tick) const { return m_lines[line][tick % kept]; }
    double flow(std::size_t line, Tick tick) const
    {
        return passed(line, tick) - passed(line, tick + kept - ticksPerSecond);
    }

    /// Returns a line's known totals up to a tick, the oldest first.
    std::vector<double> history(std::size_t line, Tick tick) const;
    /// Restores what `history()` returned. Earlier totals stay unknown, as does a flow that needs
    /// them.
    void restore(std::size_t line, Tick tick, std::span<const double> history);

    std::size_t bytes() const { return std::span(m_lines).size_bytes(); }

private:
    static constexpr Tick kept = ticksPerSecond + 1;

    std::vector<std::array<double, kept>> m_lines;
};

/// The probes of a study, ready to be read.
class ProbeReader
{
public:
    ProbeReader(const Study &study, SubstanceIds substances);

    /// Returns a counter for each line, set to zero.
    const std::vector<FlowCounter> &flowCounters() const { return m_flowCounters; }
    /// Returns a reading for each probe.
    std::vector<Reading> read(const Measurable &world, const FlowTotals &flow) const;
    /// Reads a live world, and takes a snapshot only if a probe needs one.
    std::vector<Reading> read(MeasuredWorld &world, const FlowTotals &flow) const;

private:
    std::vector<Reading> read(Tick tick, const Measurable *world, const FlowTotals &flow) const;

    std::vector<Probe> m_probes;
    std::vector<SubstanceFilter> m_filters;
    std::vector<FlowCounter> m_flowCounters;
};

std::vector<double> valuesOf(const std::vector<Reading> &readings);

} // namespace silt
