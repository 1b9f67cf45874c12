#include "core/clouds/engine/sources.h"

#include "core/clouds/engine/solid.h"
#include "core/clouds/engine/vacancies.h"

#include <algorithm>
#include <numbers>

namespace silt::clouds {
namespace {

/// From −1 to 1 along each axis.
glm::dvec3 inCube(Dice &dice)
{
    constexpr int steps = 1 << 20;
    return glm::dvec3{dice.below(steps), dice.below(steps), dice.below(steps)} * (2.0 / steps)
           - 1.0;
}

glm::dvec3 inBall(Dice &dice)
{
    glm::dvec3 point = inCube(dice);
    while (glm::dot(point, point) > 1)
        point = inCube(dice);
    return point;
}

/// Calls `make(number)` until it has succeeded that often, or there seems to be no more room.
void makeUpTo(int count, const auto &make)
{
    const int patience = std::min(6 * count, 200);
    for (int made = 0, failures = 0; made < count && failures < patience;) {
        failures = make(made) ? 0 : failures + 1;
        made += failures == 0 ? 1 : 0;
    }
}

/// One that an object makes, at a place along its own axes.
Particle particleOf(const SceneObject &object, const glm::dmat3 &turn, glm::dvec3 local, Dice &dice)
{
    const Source &source = object.source;
    const glm::dvec3 spin(0, source.spin * (std::numbers::pi / 180), 0);
    return {object.pose.position + turn * local,
            turn * (source.velocity + glm::cross(spin, local) + inBall(dice) * source.spread)};
}

/// At least that many, as evenly as they go into a box.
glm::ivec3 latticeOf(glm::dvec3 extent, std::int64_t count)
{
    glm::ivec3 points(1);
    while (std::int64_t{points.x} * points.y * points.z < count) {
        const glm::dvec3 spacing = extent / glm::dvec3(points);
        ++points[spacing.x >= std::max(spacing.y, spacing.z) ? 0
                                                             : (spacing.z >= spacing.y ? 2 : 1)];
    }
    return points;
}

} // namespace

void addCloud(const SceneObject &cloud, const WorldSetup &setup, Dice dice, State &state)
{
    constexpr double shake = 0.02;
    if (state.count() >= mostParticles && cloud.count > 0) {
        state.meet(Limit::Count);
        return;
    }
    const bool isBall = cloud.shape == Shape::Sphere;
    const glm::ivec3 sides =
        latticeOf(cloud.extent(), isBall ? cloud.count * std::int64_t{191} / 100 : cloud.count);
    std::vector<glm::dvec3> points;
    for (int index = 0; index < sides.x * sides.y * sides.z; ++index) {
        const glm::dvec3 point(index % sides.x, index / sides.x / sides.z,
                               index / sides.x % sides.z);
        points.push_back(((point + 0.5 + inCube(dice) * shake) / glm::dvec3(sides) - 0.5)
                         * cloud.extent());
    }
    if (isBall)
        std::ranges::stable_sort(points, {},
                                 [](glm::dvec3 point) { return glm::dot(point, point); });
    const glm::dmat3 turn = cloud.pose.rotation();
    const std::vector<Solid> solids =
        setup[cloud.source.type].liquid ? solidsOf(setup) : std::vector<Solid>();
    for (const glm::dvec3 &point : std::span(points).first(cloud.count)) {
        const Particle particle = particleOf(cloud, turn, point, dice);
        bool isFree = true;
        for (const Solid &solid : solids)
            solid.forEachFaceNear(particle.place, particle.place, 0,
                                  [&](glm::vec3, float) { isFree = false; });
        if (isFree)
            state.add(cloud.source.type, particle);
    }
}

void addEmission(const SceneObject &emitter, const WorldSetup &setup, Dice dice, State &state)
{
    if (state.tick < emitter.start || (emitter.end && state.tick >= *emitter.end))
        return;
    const double seconds = setup.settings.secondsATick();
    const auto madeBy = [&](Tick tick) {
        return std::floor(static_cast<double>(tick - emitter.start) * seconds * emitter.rate
                          + 1e-6);
    };
    const auto count = static_cast<int>(madeBy(state.tick + 1) - madeBy(state.tick));
    if (count == 0)
        return;
    const Source &source = emitter.source;
    const double reach = glm::length(emitter.extent()) / 2
                         + (glm::length(source.velocity) + source.spread) * seconds;
    Vacancies vacancies(state.swarms[indexOf(source.type)], emitter.pose.position, reach,
                        setup.gapOf(source.type));
    const glm::dmat3 turn = emitter.pose.rotation();
    makeUpTo(count, [&](int made) {
        const glm::dvec3 point = emitter.shape == Shape::Sphere ? inBall(dice) : inCube(dice);
        Particle particle = particleOf(emitter, turn, point * emitter.extent() / 2.0, dice);
        // As if they had set out one after another, so that a fast stream has no beads.
        particle.place +=
            particle.velocity * static_cast<float>(seconds * (count - 1 - made) / count);
        return vacancies.claim(particle.place) && state.add(source.type, particle);
    });
}

void Spray::applyTo(State &state) const
{
    Dice dice = Dice(Seed{}).at(salt, state.tick);
    state.swarms.resize(std::max(state.swarms.size(), indexOf(type) + 1));
    Vacancies vacancies(state.swarms[indexOf(type)], place, radius, gap);
    makeUpTo(count, [&](int) {
        const glm::dvec3 point = place + inBall(dice) * radius;
        return vacancies.claim(point) && state.add(type, {point, velocity});
    });
}

void Erasure::applyTo(State &state) const
{
    const glm::dvec3 line = to - from;
    const double square = std::max(glm::dot(line, line), 1e-20);
    for (Swarm &swarm : state.swarms) {
        swarm.removeIf([&](std::size_t index) {
            const glm::dvec3 offset = glm::dvec3(swarm.places[index]) - from;
            return glm::distance(offset,
                                 line * std::clamp(glm::dot(offset, line) / square, 0.0, 1.0))
                   <= radius;
        });
    }
}

} // namespace silt::clouds
