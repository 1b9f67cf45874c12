#include "core/clouds/engine/sources.h"

#include "core/clouds/engine/free_places.h"
#include "core/clouds/engine/random_points.h"
#include "core/clouds/engine/solid.h"
#include "core/clouds/engine/tuning.h"

#include <algorithm>
#include <numbers>

namespace silt::clouds {
namespace {

/// Calls `make(number)` until it has succeeded `count` times, or there seems to be no more room.
void makeUpTo(int count, const auto &make)
{
    const int patience = std::min(6 * count, 200);
    for (int made = 0, failures = 0; made < count && failures < patience;) {
        failures = make(made) ? 0 : failures + 1;
        made += failures == 0 ? 1 : 0;
    }
}

/// Makes a particle of a cloud or an emitter, at the place `local` in the object's own axes.
Particle particleOf(const SceneObject &object, const glm::dmat3 &turn, glm::dvec3 local,
                    Random &random)
{
    const Source &source = object.source;
    const glm::dvec3 spin(0, source.spin * (std::numbers::pi / 180), 0);
    glm::dvec3 velocity =
        source.velocity + glm::cross(spin, local) + inBall(random) * source.spread;
    if (source.outward != 0)
        velocity += source.outward
                    * (glm::length(local) > 1e-9 ? glm::normalize(local) : anyDirection(random));
    if (source.speedSpread > 0)
        velocity *= 1 + source.speedSpread * eitherWay(random);
    return {object.pose.position + turn * local, turn * velocity};
}

/// Returns a point of a ring of radius 1.
glm::dvec3 onRing(double turns)
{
    return {cosine(360 * turns), 0, sine(360 * turns)};
}

/// Returns a point of a shape that reaches from −1 to 1.
glm::dvec3 anyPointOf(Shape shape, Random &random)
{
    if (shape == Shape::Ring)
        return onRing(eitherWay(random) / 2);
    return shape == Shape::Sphere ? inBall(random) : inCube(random);
}

int burstAt(const SceneObject &emitter, Tick tick)
{
    if (!emitter.burst)
        return 0;
    const Tick since = tick - emitter.start;
    const std::optional<int> every = emitter.burst->every;
    return (every ? since % *every : since) == 0 ? emitter.burst->count : 0;
}

/// Returns the points along each axis of a lattice that fills a box evenly with at least `count`
/// points.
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

void addCloud(const SceneObject &cloud, const WorldSetup &setup, Random random, State &state)
{
    if (state.count() >= maxParticles && cloud.count > 0) {
        state.noteLimit(Limit::Count);
        return;
    }
    const bool isBall = cloud.shape == Shape::Sphere;
    const glm::ivec3 sides =
        latticeOf(cloud.hasEqualRows ? glm::dvec3(1) : cloud.extent(),
                  isBall ? cloud.count * std::int64_t{191} / 100 : cloud.count);
    std::vector<glm::dvec3> points;
    for (int index = 0; index < sides.x * sides.y * sides.z; ++index) {
        const glm::dvec3 point(index % sides.x, index / sides.x / sides.z,
                               index / sides.x % sides.z);
        const glm::dvec3 offset = inCube(random);
        points.push_back(
            ((point + 0.5 + offset * (cloud.jitter ? 0 : tuning::latticeJitter)) / glm::dvec3(sides)
             - 0.5)
                * cloud.extent()
            + offset * cloud.jitter.value_or(0));
    }
    for (int index = 0; cloud.shape == Shape::Ring && index < cloud.count; ++index)
        points[index] = onRing(1.0 * index / cloud.count) * cloud.extent() / 2.0
                        + inCube(random) * cloud.jitter.value_or(0);
    if (isBall)
        std::ranges::stable_sort(points, {},
                                 [](glm::dvec3 point) { return glm::dot(point, point); });
    const glm::dmat3 turn = cloud.pose.rotation();
    const std::vector<Solid> solids =
        setup[cloud.source.type].liquid ? solidsOf(setup) : std::vector<Solid>();
    for (const glm::dvec3 &point : std::span(points).first(cloud.count)) {
        const Particle particle = particleOf(cloud, turn, point, random);
        if (std::ranges::none_of(solids,
                                 [&](const Solid &solid) { return solid.covers(particle.place); }))
            state.add(cloud.source.type, particle);
    }
}

void addEmission(const SceneObject &emitter, const WorldSetup &setup, Random random, State &state)
{
    if (state.tick < emitter.start || (emitter.end && state.tick >= *emitter.end))
        return;
    const double seconds = setup.settings.secondsATick();
    const auto madeBy = [&](Tick tick) {
        return std::floor(static_cast<double>(tick - emitter.start) * seconds * emitter.rate
                          + 1e-6);
    };
    const auto count = static_cast<int>(madeBy(state.tick + 1) - madeBy(state.tick));
    const int burst = burstAt(emitter, state.tick);
    if (count + burst == 0)
        return;
    const Source &source = emitter.source;
    const double reach = glm::length(emitter.extent()) / 2
                         + (glm::length(source.velocity) + source.spread + std::abs(source.outward))
                               * (1 + source.speedSpread) * seconds;
    FreePlaces freePlaces(state.groups[indexOf(source.type)], emitter.pose.position,
                          reach + (emitter.orbit != 0 ? 2 * glm::length(emitter.pose.position) : 0),
                          setup.gapOf(source.type));
    const glm::dmat3 turn = emitter.pose.rotation();
    makeUpTo(count + burst, [&](int made) {
        const glm::dvec3 point = anyPointOf(emitter.shape, random);
        Particle particle = particleOf(emitter, turn, point * emitter.extent() / 2.0, random);
        // Particles are advanced as if they had set out one after another, so that a fast stream
        // does not bunch up.
        const double lead = made < count ? seconds * (count - 1 - made) / count : 0;
        particle.place += particle.velocity * static_cast<float>(lead);
        if (emitter.orbit != 0) {
            const double time = static_cast<double>(state.tick) * seconds - lead;
            const glm::mat3 round = Pose{.angles = {0, emitter.orbit * time, 0}}.rotation();
            particle = {round * particle.place, round * particle.velocity};
        }
        return freePlaces.claim(particle.place) && state.add(source.type, particle);
    });
}

void Spray::applyTo(State &state) const
{
    Random random = Random(Seed{}).at(salt, state.tick);
    state.groups.resize(std::max(state.groups.size(), indexOf(type) + 1));
    FreePlaces freePlaces(state.groups[indexOf(type)], place, radius, gap);
    makeUpTo(count, [&](int) {
        const glm::dvec3 point = place + inBall(random) * radius;
        return freePlaces.claim(point) && state.add(type, {point, velocity});
    });
}

void Erasure::applyTo(State &state) const
{
    const glm::dvec3 line = to - from;
    const double square = std::max(glm::dot(line, line), 1e-20);
    for (ParticleGroup &group : state.groups) {
        group.removeIf([&](std::size_t index) {
            const glm::dvec3 offset = glm::dvec3(group.places[index]) - from;
            return glm::distance(offset,
                                 line * std::clamp(glm::dot(offset, line) / square, 0.0, 1.0))
                   <= radius;
        });
    }
}

} // namespace silt::clouds
