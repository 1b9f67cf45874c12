#include "core/run/gauges.h"

#include "core/scene/files.h"

#include <cmath>

namespace silt {
namespace {

QString fingerprintOfLine(const Probe &probe)
{
    QByteArray text = probe.material.value_or(QString()).toUtf8();
    for (const Axis axis : allAxes)
        text += ' ' + QByteArray::number(probe.zone.low[axis]) + ' '
                + QByteArray::number(probe.zone.high[axis]);
    return fingerprintOf(text);
}

} // namespace

void FlowTotals::add(Tick tick, std::span<const Turnstile> turnstiles)
{
    for (std::size_t line = 0; line < m_lines.size(); ++line)
        m_lines[line][tick % kept] = passed(line, tick - 1) + turnstiles[line].passed;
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

Gauges::Gauges(const Study &study, const Setup &setup)
    : m_probes(study.probes)
{
    const std::vector<Substance> substances = setup.substances();
    for (const Probe &probe : m_probes) {
        m_filters.push_back(filterFor(probe.material, substances).value_or(SubstanceFilter()));
        if (probe.isLine()) {
            m_turnstiles.push_back({probe.zone, m_filters.back()});
            m_lineFingerprints.append(fingerprintOfLine(probe));
        }
    }
}

FlowTotals Gauges::flowAtStart(Tick start, std::span<const SavedFlow> saved) const
{
    FlowTotals flow(m_turnstiles.size());
    for (qsizetype line = 0; start > 0 && line < m_lineFingerprints.size(); ++line) {
        const auto found = std::ranges::find(saved, m_lineFingerprints[line], &SavedFlow::line);
        flow.restore(line, start, found != saved.end() ? found->passed : std::vector{0.0});
    }
    return flow;
}

std::vector<SavedFlow> Gauges::save(const FlowTotals &flow, Tick tick) const
{
    std::vector<SavedFlow> saved;
    for (const QString &line : m_lineFingerprints)
        saved.push_back({line, flow.history(saved.size(), tick)});
    return saved;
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
