#include "core/run/take_index.h"

#include <bit>
#include <numeric>

namespace silt {

TakeIndex::TakeIndex(const Take &take)
{
    // Inserting in order of time puts each new mark at the end, which is cheap.
    std::vector<std::size_t> positions(take.size());
    std::iota(positions.begin(), positions.end(), 0);
    std::ranges::stable_sort(positions, {}, [&](std::size_t each) { return take[each].first; });
    for (const std::size_t position : positions)
        insert(position, {take[position].first, take[position].last});
}

void TakeIndex::insert(std::size_t position, TickRange ticks)
{
    m_entries.insert(entryOf(position, ticks));
    const auto first = std::ranges::lower_bound(m_marks, ticks.first - 1, {}, &TickRange::last);
    const auto end = std::ranges::upper_bound(m_marks, ticks.last + 1, {}, &TickRange::first);
    if (first < end)
        ticks = {std::min(ticks.first, first->first), std::max(ticks.last, (end - 1)->last)};
    m_marks.insert(m_marks.erase(first, end), ticks);
}

void TakeIndex::prolong(std::size_t position, TickRange ticks, Tick last)
{
    m_entries.erase(entryOf(position, ticks));
    insert(position, {ticks.first, last});
}

std::vector<std::size_t> TakeIndex::positionsAt(Tick tick) const
{
    std::vector<std::size_t> positions;
    for (auto group = m_entries.begin(); group != m_entries.end();
         group = m_entries.lower_bound({group->lengthBits + 1, -1})) {
        const int bits = group->lengthBits;
        for (auto entry = m_entries.lower_bound({bits, tick - (Tick{1} << bits) + 1});
             entry != m_entries.end() && entry->lengthBits == bits && entry->first <= tick;
             ++entry) {
            if (entry->last >= tick)
                positions.push_back(entry->position);
        }
    }
    std::ranges::sort(positions);
    return positions;
}

TakeIndex::Entry TakeIndex::entryOf(std::size_t position, TickRange ticks)
{
    const auto length = static_cast<std::uint64_t>(ticks.last - ticks.first);
    return {static_cast<int>(std::bit_width(length)), ticks.first, ticks.last, position};
}

} // namespace silt
