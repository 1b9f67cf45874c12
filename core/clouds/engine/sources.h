#pragma once

#include "core/base/random.h"
#include "core/clouds/engine/state.h"

// This file adds particles to a world, and removes them for the eraser.
namespace silt::clouds {

/// Adds a cloud's particles on a slightly jittered lattice that fills its shape. A liquid leaves
/// out those inside a wall, as they would burst out.
void addCloud(const SceneObject &cloud, const WorldSetup &setup, Random random, State &state);
/// Adds the particles that an emitter makes in the state's next tick, as far as there is room.
void addEmission(const SceneObject &emitter, const WorldSetup &setup, Random random, State &state);

/// One touch of the spray tool: particles at random in a ball.
struct Spray
{
    TypeId type{};
    glm::dvec3 place{};
    double radius = 0;
    int count = 0;
    glm::dvec3 velocity{};
    int salt = 0;
    double gap = 0; ///< least distance to others of the type; fewer are made to keep it

    void applyTo(State &state) const;
};

/// Removes the particles within a distance of a line.
struct Erasure
{
    glm::dvec3 from{};
    glm::dvec3 to{};
    double radius = 0;

    void applyTo(State &state) const;
};

} // namespace silt::clouds
