#include "core/goals/probe_reader.h"

#include <algorithm>
#include <cmath>

namespace silt {
void FlowTotals::add(Tick tick, std::span<const FlowCounter> flowCounters)
{
    for (std::size_t line = 0; line < m_lines.size(); ++line)
        m_lines[line][tick % kept] = passed(line, tick - 1) + flowCounters[line].passed;
}

std::vector<double> FlowTotals::history(std::size_t line, Tick tick) const
{
    std::vector<double> totals;
    for (Tick each = tick + 1; each <= tick + kept; ++each) {
        if (const double total = passed(line, each); !std::isnan(total))
            totals.push_back(total);
    }
    return totals;
}

void FlowTotals::restore(std::size_t line, Tick tick, std::span<const double> history)
{
    for (Tick age = 0; age < kept; ++age)
        m_lines[line][(tick + kept - age) % kept] =
            age < std::ssize(history) ? history.rbegin()[age] : Reading::none;
}

ProbeReader::ProbeReader(const Study &study, SubstanceIds substances)
    : m_probes(study.probes)
{
    for (const Probe &probe : m_probes) {
        m_filters.push_back(filterFor(probe.material, substances).value_or(SubstanceFilter()));
        if (probe.isLine())
            m_flowCounters.push_back({probe.zone, m_filters.back()});
    }
}

std::vector<Reading> ProbeReader::read(const Measurable &world, const FlowTotals &flow) const
{
    return read(world.tick(), &world, flow);
}

std::vector<Reading> ProbeReader::read(MeasuredWorld &world, const FlowTotals &flow) const
{
    const std::shared_ptr<const Measurable> snapshot =
        m_flowCounters.size() < m_probes.size() ? world.measurable() : nullptr;
    return read(world.tick(), snapshot.get(), flow);
}

std::vector<Reading> ProbeReader::read(Tick tick, const Measurable *world,
                                       const FlowTotals &flow) const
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
