#pragma once

#include "core/base/geometry.h"
#include "core/base/step_options.h"

#include <array>
#include <bit>
#include <utility>
#include <vector>

namespace silt::terrain {

constexpr int patchSide = 16;

/// A set of columns in a patch, with one bit for each column and one element for each row.
using PatchColumns = std::array<std::uint16_t, patchSide>;

/// Tracks which columns may need stepping. It keeps lists of patches, so that a patch at rest costs
/// nothing.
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

    /// Notes that a column has changed, which wakes it and those around it. `columns` may have
    /// further bits, for the columns after it in its patch.
    void markActive(Point column, unsigned columns = 1)
    {
        const auto x = static_cast<unsigned>(column.x);
        const auto y = static_cast<unsigned>(column.y);
        m_active.edit(static_cast<int>(y / patchSide * m_patches.width
                                       + x / patchSide))[y % patchSide] |= columns << x % patchSide;
    }
    void wakeAll();
    /// Returns the patches that have awake columns, in row-major order.
    std::vector<Patch> awake();
    /// Returns the same as `awake()`, and lets those columns sleep unless they are marked active
    /// again.
    std::vector<Patch> takeAwake();

    void beginTick();
    // These two cover the time since `beginTick()`.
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
        /// Returns the patches that `edit()` has been called for.
        const std::vector<int> &patches() const { return m_listed; }
        void sort();
        void clear();

    private:
        std::vector<PatchColumns> m_columns;
        std::vector<std::uint8_t> m_isListed;
        std::vector<int> m_listed;
    };

    void wakeActive();
    void wakeAround(Point patch, const PatchColumns &active);

    Size m_world;
    Size m_patches;
    Sleep m_sleep;
    ColumnSet m_active; ///< marked, but not yet added to `m_awake` and `m_moved`
    ColumnSet m_awake;
    ColumnSet m_moved;
    std::size_t m_maxAwake = 0;
};

} // namespace silt::terrain
