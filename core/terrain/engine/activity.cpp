#include "core/terrain/engine/activity.h"

#include <algorithm>
#include <bit>

namespace silt::terrain {

void Activity::ColumnSet::sort()
{
    std::ranges::sort(m_listed);
}

void Activity::ColumnSet::clear()
{
    for (const int patch : m_listed) {
        m_columns[patch] = {};
        m_isListed[patch] = 0;
    }
    m_listed.clear();
}

Activity::Activity(Size world, Sleep sleep)
    : m_world(world)
    , m_patches{divideRoundingUp(world.width, patchSide), divideRoundingUp(world.height, patchSide)}
    , m_sleep(sleep)
    , m_active(m_patches)
    , m_awake(m_patches)
    , m_moved(m_patches)
{
    wakeAll();
}

void Activity::wakeAll()
{
    for (int patch = 0; patch < m_patches.area(); ++patch)
        m_awake.edit(patch).fill(UINT16_MAX);
}

std::vector<Activity::Patch> Activity::awake()
{
    wakeActive();
    if (m_sleep == Sleep::Off)
        wakeAll();
    m_awake.sort();
    std::vector<Patch> patches;
    patches.reserve(m_awake.patches().size());
    for (const int patch : m_awake.patches()) {
        const Point corner = Point{patch % m_patches.width, patch / m_patches.width} * patchSide;
        patches.push_back(
            {Box{corner, {patchSide, patchSide}} & Box{{}, m_world}, m_awake.at(patch)});
    }
    return patches;
}

std::vector<Activity::Patch> Activity::takeAwake()
{
    std::vector<Patch> patches = awake();
    m_maxAwake = std::max(m_maxAwake, patches.size());
    m_awake.clear();
    return patches;
}

void Activity::beginTick()
{
    wakeActive();
    m_moved.clear();
    m_maxAwake = 0;
}

int Activity::countMovingColumns()
{
    wakeActive();
    int count = 0;
    for (const int patch : m_moved.patches()) {
        for (const std::uint64_t rows :
             std::bit_cast<std::array<std::uint64_t, 4>>(m_moved.at(patch)))
            count += std::popcount(rows);
    }
    return count;
}

double Activity::awakeShare() const
{
    return static_cast<double>(m_maxAwake) / static_cast<double>(m_patches.area());
}

void Activity::wakeActive()
{
    for (const int patch : m_active.patches()) {
        PatchColumns &moved = m_moved.edit(patch);
        std::ranges::transform(moved, m_active.at(patch), moved.begin(),
                               std::bit_or<std::uint16_t>());
        wakeAround({patch % m_patches.width, patch / m_patches.width}, m_active.at(patch));
    }
    m_active.clear();
}

void Activity::wakeAround(Point patch, const PatchColumns &active)
{
    // The rows start one before the patch's first. Each holds the bits of three patches side by
    // side.
    std::array<std::uint64_t, patchSide + 2> rows{};
    for (int y = 0; y < patchSide; ++y) {
        const std::uint64_t bits = std::uint64_t{active[y]} << patchSide;
        for (int row = y; row < y + 3; ++row)
            rows[row] |= bits >> 1 | bits | bits << 1;
    }
    for (int row = 0; row < std::ssize(rows); ++row) {
        const int y = row - 1 + patchSide;
        for (int side = 0; side < 3; ++side) {
            const auto bits = static_cast<std::uint16_t>(rows[row] >> side * patchSide);
            if (const Point other = patch + Point{side - 1, y / patchSide - 1};
                bits != 0 && m_patches.contains(other))
                m_awake.edit(other.y * m_patches.width + other.x)[y % patchSide] |= bits;
        }
    }
}

} // namespace silt::terrain
