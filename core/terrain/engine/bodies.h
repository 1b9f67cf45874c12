#pragma once

#include "core/terrain/engine/body.h"
#include "core/terrain/engine/displace.h"
#include "core/terrain/engine/motion.h"

#include <functional>

namespace silt::terrain {

/// The objects of a live world. Each is in the ground as spans of `MaterialId::Body`, so that to
/// the other passes it is just like rock. They pass through rock and each other.
class Bodies
{
public:
    /// `states` are those of the setup's active objects, which the field already has the spans of.
    Bodies(const WorldSetup &setup, std::span<const BodyState> states);

    std::vector<BodyState> states() const;

    /// Takes each to its pose at a tick, a column at a time where it could meet anything. Returns
    /// whether all got there: when the work of a tick is used up, they lag behind.
    bool moveTo(Tick tick, Field &field, const WorldSetup &setup);

    /// Goes on with the objects of another setup. Those that keep their form stay where
    /// they are.
    void adopt(const WorldSetup &setup, Tick tick, Field &field);

    /// Calls `change()` with the bodies out of an area, and then makes room for them again.
    void standAside(const Box &area, Field &field, const std::function<void()> &change) const;

private:
    void step(Body &body, const Pose &pose, Field &field, const WorldSetup &setup);
    void stamp(Point place, Stack &stack, const MaterialTable &materials,
               std::vector<Parcel> &ousted) const;

    std::vector<Body> m_bodies;
};

} // namespace silt::terrain
