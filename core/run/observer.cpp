#include "core/run/observer.h"

#include <cmath>

namespace silt {
namespace {

using Outcome = Verdict::Outcome;

Outcome outcomeOf(const Goal &goal, Tick tick, double value)
{
    const bool isLast = tick == goal.last;
    if (goal.when == Goal::When::Always) {
        // What cannot be measured, such as the temperature of an empty place, is not too much.
        if (std::isnan(value) ? goal.atLeast.has_value() : !goal.accepts(value))
            return Outcome::Failed;
        return isLast ? Outcome::Met : Outcome::Open;
    }
    if (goal.accepts(value) && (isLast || goal.when == Goal::When::By))
        return Outcome::Met;
    return isLast ? Outcome::Failed : Outcome::Open;
}

} // namespace

Observer::Observer(StudyPointer study, const Setup &setup, Tick start)
    : m_study(std::move(study))
    , m_gauges(*m_study, setup)
    , m_earlier(m_study->goals.size())
    , m_nextTick(start)
    , m_verdicts(m_study->goals.size())
{
    const std::vector<Substance> substances = setup.substances();
    for (const Goal &goal : m_study->goals)
        m_substances.push_back(std::ranges::find(substances, goal.material, &Substance::id)
                               - substances.begin());
}

void Observer::observe(Simulation &world, const FlowTotals &flow)
{
    const Tick tick = m_nextTick++;
    const std::vector<Reading> readings = m_gauges.read(world, flow);
    if (!readings.empty())
        m_readings.add({tick, valuesOf(readings)});

    for (std::size_t index = 0; index < m_verdicts.size(); ++index) {
        const Goal &goal = m_study->goals[index];
        Verdict &verdict = m_verdicts[index];
        if (verdict.outcome != Outcome::Open || tick > goal.last.value_or(tick)
            || (tick < goal.first && goal.when != Goal::When::At))
            continue;
        if (goal.subject == Goal::Subject::Rest) {
            verdict = judgeRest(index, world);
        } else if (goal.subject == Goal::Subject::Material) {
            const double amount = amountOf(world.amounts(), m_substances[index]);
            verdict = {outcomeOf(goal, tick, amount), tick, amount};
        } else {
            const auto &[value, place] = readings[goal.probe];
            verdict = {outcomeOf(goal, tick, value), tick, value,
                       place.value_or(m_study->probes[goal.probe].zone.centre())};
        }
    }
}

void Observer::forgetAfter(Tick tick)
{
    if (m_nextTick <= tick + 1)
        return;
    m_nextTick = tick + 1;
    m_readings.dropFrom(m_nextTick);
    for (Verdict &verdict : m_verdicts) {
        if (verdict.tick > tick)
            verdict = {};
    }
}

Verdict Observer::judgeRest(std::size_t goal, Simulation &world)
{
    const std::optional<Tick> deadline = m_study->goals[goal].last;
    SnapshotPointer &earlier = m_earlier[goal];
    if (world.tick() + Goal::restTicks == deadline)
        earlier = world.snapshot();
    if (world.tick() != deadline || !earlier)
        return {};
    const std::optional<Place> moving = world.snapshot()->movementSince(*earlier);
    return {moving ? Outcome::Failed : Outcome::Met, world.tick(), Reading::none, moving};
}

} // namespace silt
