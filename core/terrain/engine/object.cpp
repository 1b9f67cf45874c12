#include "core/terrain/engine/object.h"

namespace silt::terrain {
namespace {

Pose rateBetween(const Keyframe &from, const Keyframe &to)
{
    return (to.pose - from.pose) * (1 / static_cast<double>(to.tick - from.tick));
}

/// Returns the harmonic mean of two rates, or zero for a value that turns back or rests.
glm::dvec3 rateThrough(glm::dvec3 before, glm::dvec3 after)
{
    glm::dvec3 rate{};
    for (int axis = 0; axis < 3; ++axis) {
        if (const double product = before[axis] * after[axis]; product > 0)
            rate[axis] = 2 * product / (before[axis] + after[axis]);
    }
    return rate;
}

Pose rateAt(const SceneObject &object, std::size_t index)
{
    const std::vector<Keyframe> &keys = object.keys;
    const std::size_t last = keys.size() - 1;
    const std::size_t before = index > 0 ? index : (object.laps > 1 ? last : 1);
    const std::size_t after = index < last ? index + 1 : (object.laps > 1 ? 1 : last);
    const Pose arriving = rateBetween(keys[before - 1], keys[before]);
    const Pose leaving = rateBetween(keys[after - 1], keys[after]);
    return {rateThrough(arriving.position, leaving.position),
            rateThrough(arriving.angles, leaving.angles)};
}

} // namespace

Shape::Shape(std::string id, Mesh closed)
    : name(std::move(id))
    , mesh(std::move(closed))
    , bounds(mesh.bounds())
{
}

Pose SceneObject::poseAt(Tick tick) const
{
    const Keyframe &first = keys.front();
    const Keyframe &last = keys.back();
    if (tick <= first.tick || keys.size() == 1)
        return first.pose;
    const Tick lapsDone = (tick - first.tick) / (last.tick - first.tick);
    if (lapsDone >= laps)
        return last.pose + (last.pose - first.pose) * (laps - 1);
    const Tick within = tick - lapsDone * (last.tick - first.tick);
    const std::size_t next =
        std::ranges::upper_bound(keys, within, {}, &Keyframe::tick) - keys.begin();
    const Keyframe &from = keys[next - 1];
    const auto length = static_cast<double>(keys[next].tick - from.tick);
    const double t = static_cast<double>(within - from.tick) / length;
    return from.pose + (keys[next].pose - from.pose) * (t * t * (3 - 2 * t))
           + (rateAt(*this, next - 1) * (1 - t) - rateAt(*this, next) * t) * (length * t * (1 - t))
           + (last.pose - first.pose) * static_cast<double>(lapsDone);
}

} // namespace silt::terrain
