#pragma once

#include "core/scene/simulation.h"

#include <set>

namespace silt {

/// The ticks from one to another, both included.
struct TickRange
{
    Tick first = 0;
    Tick last = 0;

    bool operator==(const TickRange &) const = default;
};

/// Finds the entries of a take that apply at a tick, without scanning the others.
class TakeIndex
{
public:
    explicit TakeIndex(const Take &take);

    void insert(std::size_t position, TickRange ticks);
    /// Moves the end of an entry to a later tick.
    void prolong(std::size_t position, TickRange ticks, Tick last);

    /// Returns the positions in ascending order.
    std::vector<std::size_t> positionsAt(Tick tick) const;
    /// Returns the ranges of ticks that have edits, in order.
    const std::vector<TickRange> &marks() const { return m_marks; }

private:
    /// Entries are grouped by the power of two above their length. An entry that applies at a tick
    /// began less than that many ticks earlier, which bounds the search in each group.
    struct Entry
    {
        int lengthBits = 0;
        Tick first = 0;
        Tick last = 0;
        std::size_t position = 0;

        auto operator<=>(const Entry &) const = default;
    };

    static Entry entryOf(std::size_t position, TickRange ticks);

    std::set<Entry> m_entries;
    std::vector<TickRange> m_marks;
};

} // namespace silt
