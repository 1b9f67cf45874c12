#include "core/terrain/engine/obstacles.h"

#include "core/terrain/engine/tuning.h"

namespace silt::terrain {

Obstacles::Obstacles(const LiveState &live, std::span<const LiveObject> all, LiveObject &mover,
                     const WorldSetup &setup)
    : m_live(live)
    , m_all(all)
    , m_mover(mover)
    , m_setup(setup)
{
}

std::optional<Obstacles::Step> Obstacles::stepToward(const Pose &wanted)
{
    const Pose &now = m_mover.state.pose;
    // A step too small to see counts as none, so that an object that presses on comes to rest.
    const auto isMove = [&](const Pose &pose) {
        return pose.angles != now.angles
               || glm::distance(pose.position, now.position) >= m_setup.cell / 256;
    };
    if (std::optional<Step> step = stepOnto(wanted);
        step && (step->pose == wanted || isMove(step->pose)))
        return step;
    for (const int axis : {0, 2}) {
        Pose along = wanted;
        along.position[axis] = now.position[axis];
        if (along == wanted || !isMove(along))
            continue;
        if (std::optional<Step> step = stepOnto(along); step && isMove(step->pose))
            return step;
    }
    return std::nullopt;
}

std::optional<Obstacles::Step> Obstacles::stepOnto(Pose pose)
{
    ColumnCast cast = m_mover.castAt(pose, m_setup);
    const Overlap overlap = overlapOf(cast);
    if (allows(overlap))
        return Step{pose, std::move(cast)};
    pose.position.y += m_setup.metresOf(overlap.lift + 1);
    if (pose.position.y > m_mover.state.pose.position.y + tuning::maxClimb * m_setup.cell)
        return std::nullopt;
    cast = m_mover.castAt(pose, m_setup);
    return allows(overlapOf(cast)) ? std::optional(Step{pose, std::move(cast)}) : std::nullopt;
}

Obstacles::Overlap Obstacles::overlapOf(const ColumnCast &cast) const
{
    Overlap overlap;
    const auto add = [&](std::span<const Interval> own, Interval obstacle) {
        for (const Interval &part : own) {
            if (const Height shared =
                    std::min(part.top, obstacle.top) - std::max(part.bottom, obstacle.bottom);
                shared > 0)
                overlap = {overlap.volume + shared,
                           std::max(overlap.lift, obstacle.top - part.bottom)};
        }
    };
    cast.area().forEach([&](Point place) {
        const std::span<const Interval> own = cast.at(place);
        for (const HeightSpan &span : own.empty() ? Column() : m_live.ground.at(place)) {
            if (isMatter(span.material) && !m_live.materials->isLoose(span.material))
                add(own, span.heights());
        }
    });
    for (const LiveObject &other : m_all) {
        (&other == &m_mover ? Box() : other.cast.area() & cast.area()).forEach([&](Point place) {
            for (const Interval &obstacle : other.cast.at(place))
                add(cast.at(place), obstacle);
        });
    }
    return overlap;
}

/// An object that was placed in something can still get out of it.
bool Obstacles::allows(const Overlap &overlap) const
{
    return overlap.volume == 0 || overlap.volume <= overlapOf(m_mover.cast).volume;
}

} // namespace silt::terrain
