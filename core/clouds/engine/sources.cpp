#include "core/clouds/engine/sources.h"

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

/// Takes places along an object's own axes.
class Maker
{
public:
    Maker(const SceneObject &object, Dice dice, State &state)
        : m_object(object)
        , m_turn(object.pose.rotation())
        , m_dice(dice)
        , m_state(state)
    {
    }

    /// `seconds` is how long it has been under way.
    void add(glm::dvec3 local, double seconds = 0)
    {
        const Source &source = m_object.source;
        const glm::dvec3 spin(0, source.spin * (std::numbers::pi / 180), 0);
        const glm::dvec3 velocity =
            m_turn * (source.velocity + glm::cross(spin, local) + inBall(m_dice) * source.spread);
        m_state.add(source.type,
                    {m_object.pose.position + m_turn * local + velocity * seconds, velocity});
    }

private:
    const SceneObject &m_object;
    glm::dmat3 m_turn;
    Dice m_dice;
    State &m_state;
};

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

void addCloud(const SceneObject &cloud, Dice dice, State &state)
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
    Maker maker(cloud, dice, state);
    for (const glm::dvec3 &point : std::span(points).first(cloud.count))
        maker.add(point);
}

void addEmission(const SceneObject &emitter, const Settings &settings, Dice dice, State &state)
{
    if (state.tick < emitter.start || (emitter.end && state.tick >= *emitter.end))
        return;
    const auto madeBy = [&](Tick tick) {
        return std::floor(static_cast<double>(tick - emitter.start) * settings.secondsATick()
                          * emitter.rate);
    };
    const double first = madeBy(state.tick);
    const auto count = static_cast<int>(madeBy(state.tick + 1) - first);
    // Steps of these never come near an earlier point soon, as chance would. A liquid would spit.
    constexpr glm::dvec3 stride(0.8191725133961645, 0.6710436067037893, 0.5497004779019703);
    Maker maker(emitter, dice, state);
    for (int made = 0; made < count; ++made) {
        glm::dvec3 point = glm::fract(stride * (first + made)) * 2.0 - 1.0;
        if (const double length = glm::length(point); emitter.shape == Shape::Sphere && length > 0)
            point *= std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) / length;
        maker.add(point * emitter.extent() / 2.0,
                  settings.secondsATick() * (count - 1 - made) / count);
    }
}

void Spray::applyTo(State &state) const
{
    Dice dice = Dice(Seed{}).at(salt, state.tick);
    for (int made = 0; made < count; ++made)
        state.add(type, {place + inBall(dice) * radius, velocity});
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
