#include "core/cells/engine/play/walker.h"

#include "core/cells/engine/play/play_tuning.h"

namespace silt::cells {

bool Walker::hasFooting(bool descends) const
{
    return m_obstacles.bears(box()) || (!descends && m_obstacles.isOnTopOfLadder(box()));
}

void Walker::escape()
{
    const Box start = box();
    if (!m_obstacles.isBlocked(start))
        return;
    // The new box overlaps the old, so it cannot lie beyond a wall.
    for (int distance = 1; distance < std::min(start.size.width, start.size.height); ++distance) {
        for (const Point way : {Point{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}}) {
            if (!m_obstacles.isBlocked(moved(start, way * distance))) {
                m_actor.corner = m_actor.corner + way * distance;
                return;
            }
        }
    }
}

Box Walker::cliffTestOf(int way, int highestStep) const
{
    constexpr Size size{2, 1};
    const Box own = box();
    return {
        {way > 0 ? own.end().x + 1 : own.corner.x - 1 - size.width, own.end().y - highestStep - 3},
        size};
}

void Walker::slideOffCliff()
{
    for (const int way : {-1, 1}) {
        const Box aside = moved(box(), {-way, 0});
        const Box nearer = moved(cliffTestOf(way, m_settings.step), {-way, 0});
        if (m_obstacles.isBlocked(edgeBeyond(box(), {0, 1})) && !m_obstacles.bears(aside)
            && m_obstacles.isBlocked(nearer) && !m_obstacles.isBlocked(aside))
            m_actor.corner = aside.corner;
    }
}

void Walker::centreOnLadder()
{
    const Box *const ladder = m_obstacles.ladderAt(box() | moved(box(), {0, 1}));
    const int way = ladder ? std::clamp(ladder->centre().x - box().centre().x, -1, 1) : 0;
    if (way != 0 && !m_obstacles.isBlocked(edgeBeyond(box(), {way, 0})))
        m_actor.corner.x += way;
}

std::optional<int> Walker::heightOfStep(int way, int highestStep, bool avoidsPowder) const
{
    const auto isFree = [&](const Box &cells) {
        return avoidsPowder ? m_obstacles.isClear(cells) : !m_obstacles.isBlocked(cells);
    };
    for (int height = 0; height <= highestStep; ++height) {
        const Box raised = moved(box(), {0, -height});
        if (isFree(edgeBeyond(raised, {way, 0}))) {
            // A step is one thing, and a cliff that leans a little another.
            return height < 2 || isFree(cliffTestOf(way, highestStep)) ? std::optional(height)
                                                                       : std::nullopt;
        }
        if (m_obstacles.isBlocked(edgeBeyond(raised, {0, -1})))
            break;
    }
    return std::nullopt;
}

std::optional<int> Walker::stepAcross(int way, int highestStep)
{
    std::optional<int> height = heightOfStep(way, highestStep, true);
    if (!height
        && m_obstacles.countSettled(edgeBeyond(box(), {way, 0}))
               <= tuning::deepestWading * box().size.height)
        height = heightOfStep(way, highestStep, false);
    if (height && *height <= m_actor.climb) {
        m_actor.climb -= *height;
        m_actor.corner = m_actor.corner + Point{way, -*height};
    }
    // Off the ground, a head that meets the lip or the slope of a ceiling ducks under it.
    for (int drop = 1; !height && drop <= 2 && !m_obstacles.bears(moved(box(), {0, drop - 1}));
         ++drop) {
        if (m_obstacles.isClear(edgeBeyond(moved(box(), {0, drop}), {way, 0}))) {
            m_actor.corner = m_actor.corner + Point{way, drop};
            return 0;
        }
    }
    return height;
}

bool Walker::stepUp(int slack)
{
    for (int slide = 0; slide <= slack; ++slide) {
        for (const int way : {m_actor.facing, -m_actor.facing}) {
            const Box aside = moved(box(), {way * slide, 0});
            const Box above = edgeBeyond(aside, {0, -1});
            if (!m_obstacles.isBlocked(above)
                && 2 * m_obstacles.countSettled(above) <= above.size.width
                && (slide == 0 || !m_obstacles.isBlocked(aside))) {
                m_actor.corner = aside.corner + Point{0, -1};
                return true;
            }
        }
    }
    return false;
}

bool Walker::stepDown(bool descends)
{
    const bool isFree = !hasFooting(descends);
    m_actor.corner.y += isFree ? 1 : 0;
    return isFree;
}

void Walker::followGround(int reach, bool descends)
{
    const Point start = m_actor.corner;
    for (int drop = 0; drop < reach && stepDown(descends);)
        ++drop;
    if (!hasFooting(descends))
        m_actor.corner = start;
}

void Walker::riseFromPowder(bool struggles)
{
    const Box feet = edgeBeyond(moved(box(), {0, -1}), {0, 1});
    const Box above = edgeBeyond(box(), {0, -1});
    if (m_obstacles.countSettled(feet) > 0 && !m_obstacles.isBlocked(above)
        && (struggles || m_obstacles.countSettled(above) == 0))
        --m_actor.corner.y;
}

} // namespace silt::cells
