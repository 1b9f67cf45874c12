#include "core/terrain/engine/footing.h"

#include <glm/matrix.hpp>

namespace silt::terrain {
namespace {

/// The ground is read on a ring outside the object, as it has pressed down what lies beneath.
double ringRadiusOf(const SceneObject &object, double cell)
{
    const Bounds &bounds = object.shape->bounds;
    const glm::vec3 reach = glm::max(-bounds.low, bounds.high);
    return 1.2 * object.scale * std::max(reach.x, reach.z) + 4 * cell;
}

/// Returns the top of the ground that is nearest to `level`, leaving out objects and their loads.
Height groundNear(Column column, Height level)
{
    std::optional<Height> best;
    for (std::size_t index = 0; index < column.size() && isMatter(column[index].material);
         ++index) {
        const Height top = column[index].top;
        const bool isCovered = index + 1 < column.size() && column[index + 1].bottom == top
                               && isMatter(column[index + 1].material);
        if (!isCovered && (!best || std::abs(top - level) < std::abs(*best - level)))
            best = top;
    }
    return best.value_or(0);
}

/// Returns the height and the two slopes of a plane through points, of which Y is the height.
glm::dvec3 planeThrough(std::span<const glm::dvec3> points, glm::dvec3 guess)
{
    // A slight pull toward the guess settles what the points leave open.
    constexpr double pull = 1e-6;
    glm::dmat3 squares(pull);
    glm::dvec3 sums = guess * pull;
    for (const glm::dvec3 &point : points) {
        const glm::dvec3 terms(1, point.x, point.z);
        squares += glm::outerProduct(terms, terms);
        sums += terms * point.y;
    }
    return glm::inverse(squares) * sums;
}

/// Moves the footing's plane by `share` of the way to that of the ground round it.
void fit(Footing &footing, double radius, double share, const WorldSetup &setup,
         const ColumnReader &ground)
{
    constexpr int samples = 24;
    std::vector<glm::dvec3> points;
    for (int sample = 0; sample < samples; ++sample) {
        const glm::dvec2 way(cosine(360.0 * sample / samples), sine(360.0 * sample / samples));
        const glm::ivec2 column = glm::floor(
            glm::clamp<2, double>((footing.place + way * radius) / setup.cell, -1, maxSide));
        const Height expected =
            setup.heightOf(footing.height + glm::dot(footing.slope, way) * radius);
        if (const Point place{column.x, column.y}; setup.size.contains(place))
            points.emplace_back(way.x, setup.metresOf(groundNear(ground(place), expected)), way.y);
    }
    if (points.size() < samples / 3)
        return;
    const glm::dvec3 guess(footing.height, footing.slope * radius);
    glm::dvec3 plane = planeThrough(points, guess);
    // The points that fit worst are those in its own track.
    std::ranges::stable_sort(points, {}, [&](glm::dvec3 point) {
        return std::abs(glm::dot(plane, {1, point.x, point.z}) - point.y);
    });
    plane =
        glm::mix(guess, planeThrough(std::span(points).first(points.size() * 3 / 4), guess), share);
    footing.height = plane.x;
    footing.slope = glm::clamp(glm::dvec2(plane.y, plane.z) / radius, -2.0, 2.0);
}

} // namespace

Footing Footing::atStart(const SceneObject &object, const WorldSetup &setup,
                         const ColumnReader &ground)
{
    const glm::dvec3 first = object.keys.front().pose.position;
    Footing footing{.place = {first.x, first.z}, .height = first.y};
    fit(footing, ringRadiusOf(object, setup.cell), 1, setup, ground);
    footing.datum = footing.height;
    return footing;
}

void Footing::moveTo(const Pose &pose, const SceneObject &object, const WorldSetup &setup,
                     const ColumnReader &ground)
{
    const glm::dvec2 move = glm::dvec2(pose.position.x, pose.position.z) - place;
    if (move == glm::dvec2())
        return;
    const double radius = ringRadiusOf(object, setup.cell);
    place = {pose.position.x, pose.position.z};
    height = std::clamp(height + glm::dot(slope, move), 0.0, setup.metresOf(highest));
    fit(*this, radius, std::min(4 * glm::length(move) / radius, 1.0), setup, ground);
}

Pose Footing::carrying(Pose pose, const SceneObject &object) const
{
    // Its height above the ground counts at right angles to that, so that a wheel keeps its depth.
    pose.position.y = height + (pose.position.y - datum) * std::sqrt(1 + glm::dot(slope, slope));
    const glm::dvec2 ahead(cosine(pose.angles.y), -sine(pose.angles.y));
    pose.angles.z += arcTangent(glm::dot(slope, ahead), 1);
    // Roll applies before pitch, so it would make a turning wheel wobble.
    if (std::ranges::all_of(object.keys,
                            [](const Keyframe &key) { return std::abs(key.pose.angles.z) < 90; }))
        pose.angles.x -= arcTangent(glm::dot(slope, {-ahead.y, ahead.x}), 1);
    return pose;
}

} // namespace silt::terrain
