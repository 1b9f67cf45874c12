#include "core/run/gauges.h"

namespace silt {

void FlowTotals::add(Tick tick, std::span<const Turnstile> turnstiles)
{
    for (std::size_t line = 0; line < m_lines.size(); ++line)
        m_lines[line][tick % kept] = passed(line, tick - 1) + turnstiles[line].passed;
}

Gauges::Gauges(const Study &study, const Setup &setup)
    : m_probes(study.probes)
{
    const std::vector<Substance> substances = setup.substances();
    for (const Probe &probe : m_probes) {
        m_filters.push_back(filterFor(probe.material, substances).value_or(SubstanceFilter()));
        if (probe.isLine())
            m_turnstiles.push_back({probe.zone, m_filters.back()});
    }
}

std::vector<Reading> Gauges::read(const Snapshot &world, const FlowTotals &flow) const
{
    return read(world.tick(), &world, flow);
}

std::vector<Reading> Gauges::read(Simulation &world, const FlowTotals &flow) const
{
    const SnapshotPointer snapshot =
        m_turnstiles.size() < m_probes.size() ? world.snapshot() : nullptr;
    return read(world.tick(), snapshot.get(), flow);
}

std::vector<Reading> Gauges::read(Tick tick, const Snapshot *world, const FlowTotals &flow) const
{
    std::vector<Reading> readings;
    for (std::size_t line = 0; const Probe &probe : m_probes) {
        if (probe.quantity == Quantity::Flow)
            readings.push_back({flow.flow(line++, tick)});
        else if (probe.quantity == Quantity::Passed)
            readings.push_back({flow.passed(line++, tick)});
        else if (world)
            readings.push_back(
                world->measure(probe.quantity, probe.zone, m_filters[readings.size()]));
    }
    return readings;
}

std::vector<double> valuesOf(const std::vector<Reading> &readings)
{
    std::vector<double> values(readings.size());
    std::ranges::transform(readings, values.begin(), &Reading::value);
    return values;
}

} // namespace silt
