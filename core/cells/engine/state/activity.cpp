#include "core/cells/engine/state/activity.h"

#include <cstring>
#include <numeric>

namespace silt::cells {

PatchFlags::PatchFlags(Size cells)
    : m_columns(divideRoundingUp(cells.width, tileSide))
    , m_bands(divideRoundingUp(cells.height, bandHeight))
    , m_flags(static_cast<std::size_t>(m_columns + 2) * (m_bands + 2))
{
}

void PatchFlags::clear()
{
    std::ranges::fill(m_flags, 0);
}

void PatchFlags::setAll()
{
    for (int index = 0; index < m_bands; ++index)
        std::fill_n(band(index), m_columns, 1);
}

void PatchFlags::unite(const PatchFlags &other)
{
    std::ranges::transform(m_flags, other.m_flags, m_flags.begin(), std::bit_or<std::uint8_t>());
}

void PatchFlags::surround(const PatchFlags &other)
{
    const int columns = m_columns;
    for (int index = 0; index < m_bands; ++index) {
        const std::uint8_t *above = other.band(index - 1);
        const std::uint8_t *level = other.band(index);
        const std::uint8_t *below = other.band(index + 1);
        const auto column = [=](int x) { return above[x] | level[x] | below[x]; };
        std::uint8_t *flags = band(index);
        for (int x = 0; x < columns; ++x)
            flags[x] = static_cast<std::uint8_t>(column(x - 1) | column(x) | column(x + 1));
    }
}

bool PatchFlags::isClear() const
{
    return std::memchr(m_flags.data(), 1, m_flags.size()) == nullptr;
}

int PatchFlags::count() const
{
    return std::accumulate(m_flags.begin(), m_flags.end(), 0);
}

Activity::Activity(Size cells, Sleep sleep)
    : m_sleep(sleep)
    , m_active(cells)
    , m_recent(cells)
    , m_awake(cells)
    , m_activeSinceCapture(cells)
{
}

void Activity::beginTick()
{
    m_isAsleep = m_isAsleep && m_active.isClear();
    m_activeSinceCapture.unite(m_active);
    std::swap(m_recent, m_active);
    m_active.clear();
}

int Activity::beginPass()
{
    // A world at rest should cost next to nothing, and this is asked many times a tick.
    if (m_sleep == Sleep::On && m_isAsleep && m_active.isClear())
        return 0;
    m_recent.unite(m_active);
    if (m_sleep == Sleep::On)
        m_awake.surround(m_recent);
    else
        m_awake.setAll();
    const int count = m_awake.count();
    m_isAsleep = count == 0;
    return count;
}

double Activity::awakeShare() const
{
    return static_cast<double>(m_awake.count()) / (m_awake.columns() * m_awake.bands());
}

PatchFlags Activity::takeChanged()
{
    m_activeSinceCapture.unite(m_active);
    PatchFlags changed = m_activeSinceCapture;
    // A swap across a border marks only the patch in which the move began as active.
    changed.surround(m_activeSinceCapture);
    m_activeSinceCapture.clear();
    return changed;
}

} // namespace silt::cells
