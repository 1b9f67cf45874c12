#pragma once

#include "core/base/geometry.h"
#include "core/base/step_options.h"

#include <array>
#include <bit>
#include <utility>
#include <vector>

namespace silt::terrain {

constexpr int patchSide = 16;

/// Some columns of a patch: a bit for each, row by row.
using PatchColumns = std::array<std::uint16_t, patchSide>;

/// Which columns may have something to do. It keeps lists, so that a patch at rest costs nothing at
/// all.
class Activity
{
public:
    struct Patch
    {
        Box area;
        PatchColumns awake{};

        template<typename Visit>
        void forEachAwake(const Visit &visit) const
        {
            for (int y = 0; y < area.size.height; ++y) {
                for (unsigned bits = awake[y] & ((1U << area.size.width) - 1); bits != 0;
                     bits &= bits - 1)
                    visit(area.corner + Point{std::countr_zero(bits), y});
            }
        }
    };

    /// Everything starts awake.
    Activity(Size world, Sleep sleep);

    /// Notes that a column has changed, which wakes it and those around it.
    void stir(Point column)
    {
        const auto x = static_cast<unsigned>(column.x);
        const auto y = static_cast<unsigned>(column.y);
        m_stirred.edit(static_cast<int>(y / patchSide * m_patches.width
                                        + x / patchSide))[y % patchSide] |= 1U << x % patchSide;
    }
    void wakeAll();
    /// In reading order.
    std::vector<Patch> awake();
    /// Returns those, and lets them sleep unless they are stirred again.
    std::vector<Patch> takeAwake();

    void beginTick();
    // Since then.
    int countMovingColumns();
    double awakeShare() const;

private:
    class ColumnSet
    {
    public:
        explicit ColumnSet(Size patches)
            : m_columns(patches.area())
            , m_isListed(patches.area())
        {
        }

        PatchColumns &edit(int patch)
        {
            if (std::exchange(m_isListed[patch], 1) == 0)
                m_listed.push_back(patch);
            return m_columns[patch];
        }
        const PatchColumns &at(int patch) const { return m_columns[patch]; }
        /// Those that have been edited.
        const std::vector<int> &patches() const { return m_listed; }
        void sort();
        void clear();

    private:
        std::vector<PatchColumns> m_columns;
        std::vector<std::uint8_t> m_isListed;
        std::vector<int> m_listed;
    };

    void wakeStirred();
    void wakeAround(Point patch, const PatchColumns &stirred);

    Size m_world;
    Size m_patches;
    Sleep m_sleep;
    ColumnSet m_stirred; ///< and not yet in the next two
    ColumnSet m_awake;
    ColumnSet m_moved;
    std::size_t m_mostAwake = 0;
};

} // namespace silt::terrain
