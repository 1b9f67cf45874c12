#include "core/cells/engine/play/goal_tracker.h"

#include "core/cells/engine/play/readings.h"

namespace silt::cells {
namespace {

using Outcome = Verdict::Outcome;

/// Stands in for the earlier world that a goal of rest compares with, which a state cannot hold.
std::uint32_t checksumOfMaterials(const State &state)
{
    Hasher hasher;
    state.tiles.forEachTile([&](Point place, const CellTile &tile) {
        hasher.add(place.y * state.tiles.columns() + place.x);
        hasher.add(std::as_bytes(std::span(tile.plane(Plane::Material), tileArea)));
    });
    return static_cast<std::uint32_t>(hasher.result());
}

void judgeRest(const Goal &goal, const State &state, GoalState &judged)
{
    if (state.tick + Goal::restTicks == goal.last)
        judged.checksum = checksumOfMaterials(state);
    if (state.tick == goal.last)
        judged.outcome = state.flyers.empty() && judged.checksum == checksumOfMaterials(state)
                             ? Outcome::Met
                             : Outcome::Failed;
}

} // namespace

GoalTracker::GoalTracker(StudyPointer study, const MaterialTable &materials)
    : m_study(std::move(study))
{
    std::vector ids{std::string(MaterialTable::emptyId)};
    std::ranges::transform(materials.materials(), std::back_inserter(ids), &Material::id);
    for (const Probe &probe : m_study->probes)
        m_filters.push_back(filterFor(probe.material, ids).value_or(SubstanceFilter()));
}

std::vector<FlowCounter> GoalTracker::flowCounters() const
{
    std::vector<FlowCounter> counters;
    for (std::size_t index = 0; index < m_filters.size(); ++index) {
        if (const Probe &probe = m_study->probes[index]; probe.isLine())
            counters.push_back({probe.zone, m_filters[index]});
    }
    return counters;
}

void GoalTracker::observe(const WorldSetup &setup, const State &state, const Counts &counts,
                          std::span<const FlowCounter> crossed, PlayState &play)
{
    play.flows.resize(crossed.size());
    m_readings.clear();
    for (std::size_t line = 0; const Probe &probe : m_study->probes) {
        if (!probe.isLine()) {
            m_readings.push_back(
                readingIn(setup, state, probe.quantity, probe.zone, m_filters[m_readings.size()])
                    .value);
            continue;
        }
        std::vector<double> &totals = play.flows[line];
        totals.resize(ticksPerSecond + 1);
        totals.push_back(totals.back() + crossed[line++].passed);
        totals.erase(totals.begin());
        m_readings.push_back(totals.back()
                             - (probe.quantity == Quantity::Flow ? totals.front() : 0));
    }

    play.goals.resize(m_study->goals.size());
    for (std::size_t index = 0; const Goal &goal : m_study->goals) {
        GoalState &judged = play.goals[index++];
        if (judged.outcome != Outcome::Open || !isJudgedAt(goal, state.tick))
            continue;
        if (goal.subject == Goal::Subject::Rest) {
            judgeRest(goal, state, judged);
        } else if (goal.subject == Goal::Subject::Probe) {
            judged.outcome = outcomeOf(goal, state.tick, m_readings[goal.probe]);
        } else {
            const std::optional<MaterialId> id = setup.materials->find(goal.material);
            judged.outcome =
                outcomeOf(goal, state.tick, id ? static_cast<double>(counts[indexOf(*id)]) : 0);
        }
    }
}

std::optional<double> GoalTracker::reading(const std::string &probe) const
{
    const auto index =
        std::ranges::find(m_study->probes, probe, &Probe::name) - m_study->probes.begin();
    return index < std::ssize(m_readings) ? std::optional(m_readings[index]) : std::nullopt;
}

bool GoalTracker::isMet(const std::string &goal, const PlayState &play) const
{
    bool isAnyMet = false;
    for (std::size_t index = 0; index < std::min(play.goals.size(), m_study->goals.size());
         ++index) {
        const Goal &each = m_study->goals[index];
        const Outcome outcome = play.goals[index].outcome;
        if (!goal.empty() && each.name != goal)
            continue;
        // A goal without an end is never met, and it is enough that it has held.
        if (outcome == Outcome::Failed || (outcome == Outcome::Open && each.last))
            return false;
        isAnyMet = isAnyMet || outcome == Outcome::Met || !goal.empty();
    }
    return isAnyMet;
}

} // namespace silt::cells
