#pragma once

#include "core/scene/scene.h"

namespace silt {

/// What has crossed each of a study's lines, up to each tick of the last second. Unlike all else
/// that is measured it cannot be read off a world, so it is kept beside one.
class FlowTotals
{
public:
    explicit FlowTotals(std::size_t lines = 0)
        : m_lines(lines)
    {
    }

    /// The turnstiles are those of the step that led to the tick.
    void add(Tick tick, std::span<const Turnstile> turnstiles);

    double passed(std::size_t line, Tick tick) const { return m_lines[line][tick % kept]; }
    double flow(std::size_t line, Tick tick) const
    {
        return passed(line, tick) - passed(line, tick + kept - ticksPerSecond);
    }

    /// The totals of a line that are known, up to a tick.
    std::vector<double> history(std::size_t line, Tick tick) const;
    /// Before such a history, the totals are unknown, and so is the flow.
    void restore(std::size_t line, Tick tick, std::span<const double> history);

    std::size_t bytes() const { return std::span(m_lines).size_bytes(); }

private:
    static constexpr Tick kept = ticksPerSecond + 1;

    std::vector<std::array<double, kept>> m_lines;
};

/// The probes of a study, ready to be read.
class Gauges
{
public:
    Gauges(const Study &study, const Setup &setup);

    /// One for each line, at zero.
    const std::vector<Turnstile> &turnstiles() const { return m_turnstiles; }
    /// For a run that is taken up at a tick. A line that was not saved is counted from there.
    FlowTotals flowAtStart(Tick start, std::span<const SavedFlow> saved) const;
    std::vector<SavedFlow> save(const FlowTotals &flow, Tick tick) const;

    /// One for each probe.
    std::vector<Reading> read(const Snapshot &world, const FlowTotals &flow) const;
    /// The same, which takes no snapshot if it needs none.
    std::vector<Reading> read(Simulation &world, const FlowTotals &flow) const;

private:
    std::vector<Reading> read(Tick tick, const Snapshot *world, const FlowTotals &flow) const;

    std::vector<Probe> m_probes;
    std::vector<SubstanceFilter> m_filters;
    std::vector<Turnstile> m_turnstiles;
    QStringList m_lineFingerprints;
};

std::vector<double> valuesOf(const std::vector<Reading> &readings);

} // namespace silt
