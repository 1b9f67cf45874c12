#pragma once

#include "core/base/step_options.h"
#include "core/base/tile_map.h"

#include <span>

namespace silt::cells {

/// The world sleeps in patches: a tile wide, and one band of rows high.
constexpr int bandHeight = 16;

/// One flag for each patch. Bytes rather than bits, so that threads can set neighbouring flags.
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
    /// Becomes the flags of `other` and their eight neighbours.
    void surround(const PatchFlags &other);
    bool isClear() const;
    int count() const;

private:
    int m_columns;
    int m_bands;
    std::vector<std::uint8_t> m_flags;
};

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
/// A pass stirs a patch when something in it changed, or could have with other dice. No rule sees
/// or moves further than a patch, so if nothing in or next to a patch has been stirred since a pass
/// last found it still, that pass would find it still again.
class Activity
{
public:
    Activity(Size cells, Sleep sleep);

    void stir(Point cell) { m_stirred.band(cell.y / bandHeight)[cell.x / tileSide] = 1; }
    void stirAll() { m_stirred.setAll(); }
    std::uint8_t *stirredIn(int band) { return m_stirred.band(band); }

    void beginTick();
    /// Wakes what was stirred since the last pass. Returns how many patches are awake.
    int beginPass();
    const PatchFlags &awake() const { return m_awake; }
    double awakeShare() const;

    /// The patches that may have changed since the last call.
    PatchFlags takeChanged();

private:
    Sleep m_sleep;
    PatchFlags m_stirred;
    PatchFlags m_recent; ///< stirred in this tick or the one before
    PatchFlags m_awake;
    PatchFlags m_everStirred;
    bool m_isAsleep = false; ///< nothing is awake, or was recently stirred
};

} // namespace silt::cells
