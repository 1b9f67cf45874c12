#include "core/cells/render/joint_shapes.h"

namespace silt::cells {
namespace {

const Joint *attachedTwinOf(const WorldSetup &setup, const State &state, const SceneObject &object,
                            std::size_t index)
{
    if (!state.bodies)
        return nullptr;
    const auto isTwin = [&](const Joint &joint) {
        return setup.settings.objects.objects[joint.object].liesLike(object);
    };
    const std::vector<Joint> &joints = state.bodies->joints;
    auto twin = std::ranges::lower_bound(joints, static_cast<int>(index), {}, &Joint::object);
    // The index differs in a world from before an earlier object was removed.
    if (twin == joints.end() || !isTwin(*twin))
        twin = std::ranges::find_if(joints, isTwin);
    return twin != joints.end() ? &*twin : nullptr;
}

/// Returns a parabola whose middle hangs `sag` below the straight line.
std::vector<Vector> hangingCurve(Vector from, Vector to, double sag)
{
    constexpr int pieces = 24;
    std::vector<Vector> points;
    for (int index = 0; index <= pieces; ++index) {
        const double share = static_cast<double>(index) / pieces;
        points.push_back(from + (to - from) * share + Vector(0, 4 * sag * share * (1 - share)));
    }
    return points;
}

std::vector<Vector> ropeCurve(const JointPose &pose)
{
    // A taut rope gives a little in the solver, and must not flicker between taut and slack.
    constexpr double give = 0.05;
    const auto [from, to] = pose.ends;
    const double wanted = pose.length - give;
    if (distance(from, to) >= wanted)
        return {from, to};
    double sag = 0;
    for (double step = wanted / 2; step > give; step /= 2) {
        const std::vector<Vector> points = hangingCurve(from, to, sag + step);
        double total = 0;
        for (std::size_t index = 1; index < points.size(); ++index)
            total += distance(points[index - 1], points[index]);
        sag += total <= wanted ? step : 0;
    }
    return hangingCurve(from, to, sag);
}

/// The number of bends goes by the length at rest, so they spread as the spring stretches.
std::vector<Vector> springCurve(const JointPose &pose)
{
    constexpr double halfWidth = 3;
    constexpr double straightShare = 0.12;
    const auto [from, to] = pose.ends;
    const Vector along = to - from;
    const Vector aside = perpendicular(along) * (halfWidth / std::max(length(along), 1e-6));
    const int bends = std::clamp(nearest(pose.length / 5), 6, 40);
    std::vector points{from, from + along * straightShare};
    for (int bend = 0; bend < bends; ++bend) {
        const double share = straightShare + (1 - 2 * straightShare) * (bend + 0.5) / bends;
        points.push_back(from + along * share + (bend % 2 == 0 ? aside : -aside));
    }
    points.insert(points.end(), {to - along * straightShare, to});
    return points;
}

} // namespace

JointPose poseAsDrawn(const SceneObject &joint)
{
    const Vector first = middleOf(joint.box);
    const Vector second = joint.isLine() ? toVector(joint.to) : first;
    return {.ends = {first, second}, .length = joint.length.value_or(distance(first, second))};
}

std::optional<JointPose> poseIn(const WorldSetup &setup, const State &state,
                                const SceneObject &joint, std::size_t index)
{
    JointPose pose = poseAsDrawn(joint);
    const Joint *twin = attachedTwinOf(setup, state, joint, index);
    if (!twin)
        return pose;
    if (twin->isBroken)
        return std::nullopt;
    const Bodies &bodies = *state.bodies;
    for (const std::size_t end : {0, 1}) {
        pose.ends[end] = bodies.placeOf(twin->ends[end]);
        pose.bodies[end] = twin->ends[end].body;
        pose.turns[end] = bodies.angleOf(pose.bodies[end]) - twin->startAngles[end];
    }
    return pose;
}

Vector axisOf(const SceneObject &slider, const JointPose &pose)
{
    return Rotation::by(pose.turns[1] - slider.direction * radiansPerDegree).axis;
}

std::vector<Vector> courseOf(const SceneObject &line, const JointPose &pose)
{
    return line.type == SceneObject::Type::Rope ? ropeCurve(pose) : springCurve(pose);
}

Rgb colourOfJoint(SceneObject::Type type)
{
    if (type == SceneObject::Type::Rope)
        return {226, 196, 140};
    return type == SceneObject::Type::Spring ? Rgb{196, 210, 224} : Rgb{255, 226, 92};
}

} // namespace silt::cells
