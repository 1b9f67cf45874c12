#pragma once

#include "core/base/random.h"
#include "core/clouds/engine/state.h"

// Where particles come from, and how tools take them away.
namespace silt::clouds {

/// On a lattice that fills its shape, a little shaken. A liquid leaves out what is in a wall, as
/// that would burst out.
void addCloud(const SceneObject &cloud, const WorldSetup &setup, Dice dice, State &state);
/// What an emitter makes in the tick that follows the state's, as far as there is room.
void addEmission(const SceneObject &emitter, const WorldSetup &setup, Dice dice, State &state);

/// One touch of the spray tool: particles at random in a ball.
struct Spray
{
    TypeId type{};
    glm::dvec3 place{};
    double radius = 0;
    int count = 0;
    glm::dvec3 velocity{};
    int salt = 0;
    double gap = 0; ///< it makes fewer, rather than any this near to another of the type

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
