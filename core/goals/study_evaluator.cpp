#include "core/goals/study_evaluator.h"

#include <algorithm>
#include <cmath>

namespace silt {
namespace {

using Outcome = Verdict::Outcome;

} // namespace

StudyEvaluator::StudyEvaluator(StudyPointer study, SubstanceIds substances, Tick start)
    : m_study(std::move(study))
    , m_probeReader(*m_study, substances)
    , m_earlier(m_study->goals.size())
    , m_nextTick(start)
    , m_verdicts(m_study->goals.size())
{
    for (const Goal &goal : m_study->goals)
        m_substances.push_back(std::ranges::find(substances, goal.material) - substances.begin());
}

void StudyEvaluator::observe(MeasuredWorld &world, const FlowTotals &flow)
{
    const Tick tick = m_nextTick++;
    const std::vector<Reading> readings = m_probeReader.read(world, flow);
    if (!readings.empty())
        m_readings.add({tick, valuesOf(readings)});

    for (std::size_t index = 0; index < m_verdicts.size(); ++index) {
        const Goal &goal = m_study->goals[index];
        Verdict &verdict = m_verdicts[index];
        if (verdict.outcome != Outcome::Open || !isJudgedAt(goal, tick))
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

void StudyEvaluator::forgetAfter(Tick tick)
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

Verdict StudyEvaluator::judgeRest(std::size_t goal, MeasuredWorld &world)
{
    const std::optional<Tick> deadline = m_study->goals[goal].last;
    std::shared_ptr<const Measurable> &earlier = m_earlier[goal];
    if (world.tick() + Goal::restTicks == deadline)
        earlier = world.measurable();
    if (world.tick() != deadline || !earlier)
        return {};
    const std::optional<Place> moving = world.measurable()->movementSince(*earlier);
    return {moving ? Outcome::Failed : Outcome::Met, world.tick(), Reading::none, moving};
}

} // namespace silt
