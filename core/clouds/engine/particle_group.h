#pragma once

#include "core/base/zone.h"
#include "core/mesh/mesh.h"

#include <cstdint>
#include <vector>

namespace silt::clouds {

/// An array for each axis.
struct Vectors
{
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> z;

    glm::vec3 operator[](std::size_t index) const { return {x[index], y[index], z[index]}; }

    void set(std::size_t index, glm::vec3 value)
    {
        x[index] = value.x;
        y[index] = value.y;
        z[index] = value.z;
    }

    void resize(std::size_t count)
    {
        for (std::vector<float> *axis : {&x, &y, &z})
            axis->resize(count);
    }
};

inline Place placeOf(glm::vec3 point)
{
    return {point.x, point.y, point.z};
}

struct Particle
{
    glm::vec3 place{};
    glm::vec3 velocity{};
    std::int32_t age = 0; ///< ticks as its present type
    std::uint32_t id = 0;
};

/// The particles of one type.
struct ParticleGroup
{
    Vectors places;
    Vectors velocities;
    std::vector<std::int32_t> ages;
    std::vector<std::uint32_t> ids;

    std::size_t size() const { return ids.size(); }
    Particle operator[](std::size_t index) const
    {
        return {places[index], velocities[index], ages[index], ids[index]};
    }
    void set(std::size_t index, const Particle &particle);
    void resize(std::size_t count);
    void add(const Particle &particle);

    /// Removes the particles for which `leaves(index)` is true. It is called for each in turn,
    /// while that particle is still at `index`.
    template<typename Test>
    void removeIf(const Test &leaves)
    {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < size(); ++index) {
            if (!leaves(index) && kept++ != index)
                set(kept - 1, (*this)[index]);
        }
        resize(kept);
    }

    /// Calls `visit(name, array)` for every attribute.
    template<typename Self, typename Visit>
    static void forEachArray(Self &group, const Visit &visit)
    {
        visit("x", group.places.x);
        visit("y", group.places.y);
        visit("z", group.places.z);
        visit("velocity_x", group.velocities.x);
        visit("velocity_y", group.velocities.y);
        visit("velocity_z", group.velocities.z);
        visit("age", group.ages);
        visit("id", group.ids);
    }
};

} // namespace silt::clouds
