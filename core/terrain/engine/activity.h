#pragma once

#include "core/base/geometry.h"
#include "core/base/step_options.h"

#include <bitset>
#include <vector>

namespace silt::terrain {

constexpr int patchSide = 16;

/// Which patches of columns may have something to do. It keeps lists, so that a patch at rest costs
/// nothing at all.
class Activity
{
public:
    /// Everything starts awake.
    Activity(Size world, Sleep sleep);

    Box areaOf(int patch) const;

    /// Notes that a column has changed, and wakes whatever borders on it.
    void stir(Point column);
    void wakeAll();

    /// In reading order.
    const std::vector<int> &awake();
    /// Returns those, and lets them sleep unless they are stirred again.
    std::vector<int> takeAwake();

    void beginTick();
    // Since then.
    int movingColumns() const { return m_movingColumns; }
    double awakeShare() const;

private:
    int patchOf(Point column) const
    {
        return column.y / patchSide * m_across + column.x / patchSide;
    }
    void wake(int patch);

    Size m_world;
    int m_across;
    Sleep m_sleep;
    std::vector<std::uint8_t> m_isAwake;
    std::vector<int> m_awake;
    std::size_t m_mostAwake = 0;
    std::vector<std::bitset<std::size_t{patchSide} * patchSide>> m_hasMoved;
    std::vector<int> m_patchesMoved;
    int m_movingColumns = 0;
};

} // namespace silt::terrain
