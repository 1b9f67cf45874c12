#pragma once

#include "core/base/step_options.h"
#include "core/base/tile_map.h"

#include <span>

namespace silt::cells {

/// The world sleeps in patches: a tile wide, and one band of rows high.
constexpr int bandHeight = 16;

/// One flag for each patch. The flags are bytes rather than bits, so that threads can set
/// neighbouring flags.
class PatchFlags
{
public:
    explicit PatchFlags(Size cells);

    int columns() const { return m_columns; }
    int bands() const { return m_bands; }

    /// One flag beyond each edge may be read and written too.
    std::uint8_t *band(int index) { return &m_flags[(index + 1) * (m_columns + 2) + 1]; }
    const std::uint8_t *band(int index) const
    {
        return &m_flags[(index + 1) * (m_columns + 2) + 1];
    }

    void clear();
    void setAll();
    void unite(const PatchFlags &other);
    /// Sets exactly the flags that are set in `other`, and the eight neighbours of each.
    void surround(const PatchFlags &other);
    bool isClear() const;
    int count() const;

private:
    int m_columns;
    int m_bands;
    std::vector<std::uint8_t> m_flags;
};

/// Other threads' flags share a flag's cache line, and every store would take that from them.
inline void raiseFlag(std::uint8_t &flag)
{
    if (flag == 0)
        flag = 1;
}

/// Calls `visit(first column, end column)` for each unbroken run of set flags in a range.
template<typename Visit>
void forEachRun(const std::uint8_t *flags, int begin, int end, const Visit &visit)
{
    for (int first = begin; first < end; ++first) {
        if (flags[first] == 0)
            continue;
        int last = first + 1;
        while (last < end && flags[last] != 0)
            ++last;
        visit(first, last);
        first = last;
    }
}

/// Decides which patches a pass may skip.
///
/// A pass marks a patch active when something in it changed, or could have with other random
/// numbers. No rule sees or moves further than a patch, so if neither a patch nor its neighbours
/// have been marked active since a pass last found it still, that pass would find it still again.
class Activity
{
public:
    Activity(Size cells, Sleep sleep);

    void markActive(Point cell)
    {
        raiseFlag(m_active.band(cell.y / bandHeight)[cell.x / tileSide]);
    }
    void markSpanActive(Span span)
    {
        std::uint8_t *flags = m_active.band(span.y / bandHeight);
        std::fill(flags + span.begin / tileSide, flags + divideRoundingUp(span.end, tileSide), 1);
    }
    void markAllActive() { m_active.setAll(); }
    std::uint8_t *activeIn(int band) { return m_active.band(band); }

    void beginTick();
    /// Wakes what was marked active since the last pass. Returns how many patches are awake.
    int beginPass();
    const PatchFlags &awake() const { return m_awake; }
    bool isAwake(Span span) const
    {
        const std::uint8_t *flags = m_awake.band(span.y / bandHeight);
        return std::count(flags + span.begin / tileSide,
                          flags + divideRoundingUp(span.end, tileSide), 1)
               > 0;
    }
    double awakeShare() const;

    /// The patches that may have changed since the last call.
    PatchFlags takeChanged();

private:
    Sleep m_sleep;
    PatchFlags m_active;
    PatchFlags m_recent; ///< marked active in this tick or the one before
    PatchFlags m_awake;
    PatchFlags m_activeSinceCapture;
    bool m_isAsleep = false; ///< no patch is awake, or was recently marked active
};

} // namespace silt::cells
