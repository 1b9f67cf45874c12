#pragma once

#include "core/terrain/engine/displace.h"
#include "core/terrain/engine/motion.h"
#include "core/terrain/engine/obstacles.h"
#include "core/terrain/engine/state.h"

#include <functional>

namespace silt::terrain {

/// The objects of a live world. Each is stored in the ground as spans of `MaterialId::Object`, so
/// the other passes treat it like rock.
class LiveObjects
{
public:
    /// `states` has an entry for each of the setup's active objects. Their spans must already be in
    /// the live state.
    LiveObjects(const WorldSetup &setup, std::span<const ObjectState> states);

    std::vector<ObjectState> states() const;

    /// Moves each object to its pose at `tick`, a column at a time where it could meet anything.
    /// They fall behind at an obstacle, or once the tick's budget of work is used up.
    void moveTo(Tick tick, LiveState &live, const WorldSetup &setup, Delays &delays);

    /// Switches to the objects of another setup. Those that keep their shape and scale stay where
    /// they are.
    void reconfigure(const WorldSetup &setup, Tick tick, LiveState &live);

    /// Takes the objects out of `area`, calls `change()`, and puts them back, displacing any loose
    /// matter in their place.
    void standAside(const Box &area, LiveState &live, const std::function<void()> &change) const;

private:
    void step(LiveObject &liveObject, Obstacles::Step to, LiveState &live, const WorldSetup &setup);
    void stamp(Point place, ColumnBuilder &builder, const MaterialTable &materials,
               std::vector<DisplacedMatter> &ousted) const;

    std::vector<LiveObject> m_liveObjects;
};

} // namespace silt::terrain
