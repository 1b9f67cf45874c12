#include "core/run/keyframes.h"

#include <ranges>

namespace silt {

Keyframes::Keyframes(std::size_t budgetBytes)
    : m_budget(budgetBytes)
{
}

void Keyframes::setBudget(std::size_t bytes)
{
    finishPacking();
    m_budget = bytes;
    keepToBudget();
}

bool Keyframes::isDue(Tick tick)
{
    if (m_packing.valid()
        && m_packing.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        finishPacking();
    // A keyframe is skipped while the previous one is being compressed. That lengthens a replay by
    // no more than the compression takes.
    return m_budget > 0 && (tick == m_pinned || (tick % ticksPerSecond == 0 && !m_packing.valid()))
           && !m_entries.contains(tick);
}

void Keyframes::add(Keyframe keyframe)
{
    finishPacking();
    m_latest = keyframe.world->tick();
    m_packing = std::async(std::launch::async, [this, world = std::move(keyframe.world)] {
        return world->pack(m_packer);
    });
    m_entries[m_latest] = {.flow = std::move(keyframe.flow)};
}

void Keyframes::dropAfter(Tick tick)
{
    if (m_entries.upper_bound(tick) == m_entries.end())
        return;
    finishPacking();
    m_entries.erase(m_entries.upper_bound(tick), m_entries.end());
    keepToBudget();
}

void Keyframes::clear()
{
    m_packing = {};
    m_entries.clear();
    m_packer.forget();
    m_bytes = 0;
}

void Keyframes::attachFlow(Tick tick, const FlowTotals &flow)
{
    if (const auto found = m_entries.find(tick); found != m_entries.end())
        found->second.flow = flow;
}

void Keyframes::resetFlows(const std::optional<FlowTotals> &flow)
{
    for (auto &[tick, entry] : m_entries)
        entry.flow = flow;
}

std::optional<Tick> Keyframes::nearest(Tick tick) const
{
    const auto later = m_entries.upper_bound(tick);
    return later == m_entries.begin() ? std::nullopt : std::optional(std::prev(later)->first);
}

std::optional<Tick> Keyframes::nearestWithFlow(Tick tick) const
{
    for (auto each = std::reverse_iterator(m_entries.upper_bound(tick)); each != m_entries.rend();
         ++each) {
        if (each->second.flow)
            return each->first;
    }
    return std::nullopt;
}

Keyframes::Keyframe Keyframes::at(Tick tick)
{
    // `finishPacking()` is not used here, as keeping to the budget might drop this very keyframe.
    if (m_packing.valid())
        m_entries[m_latest].world = m_packing.get();
    const Entry &entry = m_entries.at(tick);
    Keyframe keyframe{entry.world(m_packer), entry.flow};
    keepToBudget();
    return keyframe;
}

void Keyframes::finishPacking()
{
    if (!m_packing.valid())
        return;
    m_entries[m_latest].world = m_packing.get();
    keepToBudget();
}

void Keyframes::keepToBudget()
{
    // This limit keeps adding a keyframe fast, however small the world is.
    constexpr std::size_t maxEntries = 2048;
    // This covers a snapshot's uncompressed parts, such as its objects.
    constexpr std::size_t allowance = 8 << 10;
    for (;;) {
        m_bytes = m_packer.bytes();
        for (const auto &[tick, entry] : m_entries)
            m_bytes += allowance + (entry.flow ? entry.flow->bytes() : 0);
        if (m_bytes <= m_budget && m_entries.size() <= maxEntries)
            return;
        if (m_entries.empty()) {
            clear();
            return;
        }
        m_entries.erase(bestToDrop());
    }
}

/// Picks the keyframe whose neighbours lie closest together. It avoids the one added last, which is
/// near the tick on view, and the first and last of the run, which no others can replace.
Tick Keyframes::bestToDrop() const
{
    Tick chosen = m_entries.rbegin()->first == m_pinned ? m_entries.begin()->first
                                                        : m_entries.rbegin()->first;
    Tick narrowest = lastTick;
    for (auto each = std::next(m_entries.begin());
         each != m_entries.end() && std::next(each) != m_entries.end(); ++each) {
        const Tick gap = std::next(each)->first - std::prev(each)->first;
        if (gap < narrowest && each->first != m_latest && each->first != m_pinned) {
            narrowest = gap;
            chosen = each->first;
        }
    }
    return chosen;
}

} // namespace silt
