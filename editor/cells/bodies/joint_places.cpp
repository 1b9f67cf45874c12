#include "editor/cells/bodies/joint_places.h"

namespace silt::cells {
namespace {

double distanceToCourse(std::span<const Vector> course, Point cell)
{
    const Vector place = toVector(cell);
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t index = 1; index < course.size(); ++index) {
        const Vector from = course[index - 1];
        const Vector along = course[index] - from;
        const double share = dot(place - from, along) / std::max(dot(along, along), 1e-9);
        least = std::min(least, distance(place, from + along * std::clamp(share, 0.0, 1.0)));
    }
    return least;
}

int withinLimits(int coordinate)
{
    return std::clamp(coordinate, -maxSide, maxSide);
}

} // namespace

std::optional<JointPart> partAt(const SceneObject &joint, const JointPose &pose, Point cell,
                                double reach)
{
    const double toFirst = distance(toVector(cell), pose.ends[0]);
    if (!joint.isLine())
        return toFirst <= reach ? std::optional(JointPart::Whole) : std::nullopt;
    const double toSecond = distance(toVector(cell), pose.ends[1]);
    if (std::min(toFirst, toSecond) <= reach)
        return toFirst < toSecond ? JointPart::FirstEnd : JointPart::SecondEnd;
    if (distanceToCourse(courseOf(joint, pose), cell) <= reach)
        return JointPart::Whole;
    return std::nullopt;
}

Box boxAround(Vector middle, Size size)
{
    // An odd side has its middle on a cell, and an even one between two.
    const auto fit = [](double place, int side) {
        const int halves = nearest(2 * place);
        if ((halves + side) % 2 == 0)
            side += side % 2 == 0 ? -1 : 1;
        return std::pair(withinLimits((halves - side + 1) / 2), side);
    };
    const auto [x, width] = fit(middle.x, size.width);
    const auto [y, height] = fit(middle.y, size.height);
    return {{x, y}, {width, height}};
}

SceneObject redrawn(SceneObject joint, const JointPose &pose)
{
    joint.box = boxAround(pose.ends[0], joint.box.size);
    if (joint.isLine()) {
        const auto [x, y] = cellOf(pose.ends[1]);
        joint.to = {withinLimits(x), withinLimits(y)};
    }
    if (joint.type == SceneObject::Type::Slider && pose.turns[1] != 0)
        joint.direction =
            std::remainder(std::round(joint.direction - pose.turns[1] / radiansPerDegree), 360);
    return joint;
}

} // namespace silt::cells
