#pragma once

#include "core/cells/engine/bodies/displace.h"

namespace silt::cells {

/// The grains that lie on moving bodies. Grains have no speed sideways, so friction cannot take
/// them along, and they are carried instead.
class Riders
{
public:
    explicit Riders(LiveState &live)
        : m_live(live)
    {
    }

    /// Takes the grains on a body out of the grid, before it moves to a placement.
    void pickUp(BodyId id, const Placement &to);
    /// Puts them back once the bodies have moved, and lists what then still needs a place or a
    /// cell.
    void putDown(std::vector<SweptPlace> &entered, std::vector<SweptPlace> &left) const;

private:
    struct Rider
    {
        SweptPlace from;
        Point to;
    };

    LiveState &m_live;
    std::vector<Rider> m_riders;
};

} // namespace silt::cells
