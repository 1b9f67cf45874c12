#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// A contact while it is being solved.
struct Touch : Contact
{
    double friction = 0;
    /// Powder gives way under more than this force.
    double maxForce = std::numeric_limits<double>::infinity();
    bool isNew = true;
};

/// An awake body, as the search for contacts needs it.
struct Collider
{
    BodyId id = BodyId::None;
    const RigidBody *body = nullptr;
    Rotation rotation;
    Box bounds;       ///< all that it can reach in the round
    double shove = 0; ///< the speed that another body may give it in the round
};

/// Adds a body's contacts with fixed solids and settled powder.
void touchGround(const LiveState &live, const Collider &collider, std::vector<Touch> &touches);

/// Adds as few contacts as stand for a row of points at which something stops a body.
void touchStops(BodyId id, std::vector<Touch> stops, std::vector<Touch> &touches);

/// Adds the contacts between two bodies. `old` is sorted by its bodies.
void touchBodies(const Collider &one, const Collider &other, std::span<const Contact> old,
                 std::vector<Touch> &touches);

/// Sorts the touches by their bodies, and gives each new one the impulses of the old contacts
/// nearest to it.
void inheritImpulses(std::span<const Contact> old, std::vector<Touch> &touches);

inline std::pair<BodyId, BodyId> bodiesOf(const Contact &contact)
{
    return {contact.first, contact.second};
}

} // namespace silt::cells
