#pragma once

#include "core/cells/engine/bodies/contacts.h"

#include <glm/mat3x3.hpp>

namespace silt::cells {

/// The part of a body's surface that faces one room, while other air or liquid lies on its other
/// side.
struct PistonFace
{
    RoomId room = RoomId::None;
    Load sweep; ///< the cells that it sweeps for a unit of movement and of rotation
};

/// What the gas, liquid and powder around a body do to it in a round.
struct FluidLoad
{
    Load load;
    double addedMass = 0; ///< that of what has to be accelerated along with the body
    /// For the velocity and spin `v`, the drag is `current - drag * v`.
    glm::dmat3 drag{0};
    glm::dvec3 current{};
    std::vector<PistonFace> pistons;
    /// Where it meets liquid or powder that has no way out, and so is as good as solid.
    std::vector<Touch> stops;
    bool feelsFar = false; ///< whether any of this depends on distant cells
};

FluidLoad fluidLoadOn(LiveState &live, const RigidBody &body);

/// Compresses and expands the rooms on each side of a body that has moved.
void sweepRooms(LiveState &live, const FluidLoad &load, Vector shift, double turn);

} // namespace silt::cells
