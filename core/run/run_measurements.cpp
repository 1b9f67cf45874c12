#include "core/run/run_measurements.h"

#include "core/io/files.h"

namespace silt {

RunMeasurements::RunMeasurements(const Setup &setup, std::vector<SavedFlow> savedFlows)
    : m_substanceIds(setup.substanceIds())
    , m_savedFlows(std::move(savedFlows))
    , m_evaluator(std::make_shared<Study>(), m_substanceIds, 0)
{
}

void RunMeasurements::watch(const Design &design, Tick start)
{
    m_substanceIds = design.setup->substanceIds();
    m_evaluator = StudyEvaluator(design.study, m_substanceIds, start);
}

void RunMeasurements::restart(Tick start)
{
    m_amounts.dropFrom(0);
    m_gauge.dropFrom(0);
    m_evaluator = StudyEvaluator(m_evaluator.study(), m_substanceIds, start);
}

void RunMeasurements::forgetAfter(Tick tick)
{
    m_evaluator.forgetAfter(tick);
    m_amounts.dropFrom(tick + 1);
    m_gauge.dropFrom(tick + 1);
}

void RunMeasurements::noteAmounts(const Simulation &world)
{
    m_amounts.add({world.tick(), world.amounts()});
    m_gauge.add({world.tick(), {world.gauge()}});
}

FlowTotals RunMeasurements::flowAtStart(Tick start) const
{
    const QStringList lines = lineFingerprints();
    FlowTotals flow(lines.size());
    for (qsizetype line = 0; start > 0 && line < lines.size(); ++line) {
        const auto found = std::ranges::find(m_savedFlows, lines[line], &SavedFlow::line);
        flow.restore(line, start, found != m_savedFlows.end() ? found->passed : std::vector{0.0});
    }
    return flow;
}

std::optional<FlowTotals> RunMeasurements::flowIfNoLines() const
{
    return m_evaluator.probeReader().flowCounters().empty() ? std::optional(FlowTotals())
                                                            : std::nullopt;
}

std::vector<SavedFlow> RunMeasurements::saveFlow(const FlowTotals &flow, Tick tick) const
{
    std::vector<SavedFlow> saved;
    for (const QString &line : lineFingerprints())
        saved.push_back({line, flow.history(saved.size(), tick)});
    return saved;
}

RunSummary RunMeasurements::summary() const
{
    return {.amounts = m_amounts.samples(),
            .gauge = m_gauge.samples(),
            .study = m_evaluator.study(),
            .probes = m_evaluator.samples(),
            .verdicts = m_evaluator.verdicts()};
}

QStringList RunMeasurements::lineFingerprints() const
{
    QStringList fingerprints;
    for (const Probe &probe : m_evaluator.study()->probes) {
        if (!probe.isLine())
            continue;
        QByteArray text = QByteArray::fromStdString(probe.material.value_or(""));
        for (const Axis axis : allAxes)
            text += ' ' + QByteArray::number(probe.zone.low[axis]) + ' '
                    + QByteArray::number(probe.zone.high[axis]);
        fingerprints.append(fingerprintOf(text));
    }
    return fingerprints;
}

} // namespace silt
