#include "core/terrain/engine/activity.h"

#include <utility>

namespace silt::terrain {

Activity::Activity(Size world, Sleep sleep)
    : m_world(world)
    , m_across(divideRoundingUp(world.width, patchSide))
    , m_sleep(sleep)
    , m_isAwake(Size{m_across, divideRoundingUp(world.height, patchSide)}.area())
    , m_hasMoved(m_isAwake.size())
{
    wakeAll();
}

Box Activity::areaOf(int patch) const
{
    return Box{Point{patch % m_across, patch / m_across} * patchSide, {patchSide, patchSide}}
           & Box{{}, m_world};
}

void Activity::stir(Point column)
{
    const int patch = patchOf(column);
    const Point within{column.x % patchSide, column.y % patchSide};
    auto &hasMoved = m_hasMoved[patch];
    if (const int bit = within.y * patchSide + within.x; !hasMoved[bit]) {
        if (hasMoved.none())
            m_patchesMoved.push_back(patch);
        hasMoved[bit] = true;
        ++m_movingColumns;
    }
    if (Box{{}, {patchSide, patchSide}}.shrunk(1).contains(within)) {
        wake(patch);
        return;
    }
    for (const int y : {std::max(column.y - 1, 0), std::min(column.y + 1, m_world.height - 1)}) {
        for (const int x : {std::max(column.x - 1, 0), std::min(column.x + 1, m_world.width - 1)})
            wake(patchOf({x, y}));
    }
}

void Activity::wakeAll()
{
    for (int patch = 0; patch < std::ssize(m_isAwake); ++patch)
        wake(patch);
}

const std::vector<int> &Activity::awake()
{
    if (m_sleep == Sleep::Off)
        wakeAll();
    std::ranges::sort(m_awake);
    return m_awake;
}

std::vector<int> Activity::takeAwake()
{
    for (const int patch : awake())
        m_isAwake[patch] = 0;
    m_mostAwake = std::max(m_mostAwake, m_awake.size());
    return std::exchange(m_awake, {});
}

void Activity::beginTick()
{
    for (const int patch : m_patchesMoved)
        m_hasMoved[patch].reset();
    m_patchesMoved.clear();
    m_movingColumns = 0;
    m_mostAwake = 0;
}

double Activity::awakeShare() const
{
    return static_cast<double>(m_mostAwake) / static_cast<double>(m_isAwake.size());
}

void Activity::wake(int patch)
{
    if (std::exchange(m_isAwake[patch], 1) == 0)
        m_awake.push_back(patch);
}

} // namespace silt::terrain
