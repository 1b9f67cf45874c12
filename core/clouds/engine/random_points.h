#pragma once

#include "core/base/random.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace silt::clouds {

/// Keys of random numbers. They lie above the objects' indices, which are keys too.
enum class Dice { Turbulence = 1000, Lifetime, Size, Fading, Loop };

/// Returns a number from −1 to 1.
inline double eitherWay(Random &random)
{
    constexpr int steps = 1 << 20;
    return random.below(steps) * (2.0 / steps) - 1;
}

/// Returns a number from −1 to 1 that stays with a particle.
inline double traitOf(Seed seed, Dice dice, std::uint32_t id)
{
    Random random = Random(seed).at(dice, id);
    return eitherWay(random);
}

/// Returns a point from −1 to 1 along each axis.
inline glm::dvec3 inCube(Random &random)
{
    return glm::dvec3{eitherWay(random), eitherWay(random), eitherWay(random)};
}

inline glm::dvec3 inBall(Random &random)
{
    glm::dvec3 point = inCube(random);
    while (glm::dot(point, point) > 1)
        point = inCube(random);
    return point;
}

inline glm::dvec3 anyDirection(Random &random)
{
    glm::dvec3 point = inBall(random);
    while (glm::dot(point, point) < 1e-4)
        point = inBall(random);
    return glm::normalize(point);
}

} // namespace silt::clouds
