#pragma once

#include "core/cells/engine/liquid/flow_solver.h"

namespace silt::cells {

/// The rooms that a body of liquid touches in a round. Their air presses on its surface, and is
/// squeezed where that moves.
class TrappedAir
{
public:
    /// Gives each block of air beside the body the pressure of its room. The body's faces have to
    /// be prepared.
    TrappedAir(LiveState &live, const FlowBody &body);

    /// Compresses the rooms that the moves go into, and expands those that they come from. It drops
    /// the moves that a room full of gas refuses.
    void squeeze(LiveState &live, SurfaceMoves &moves) const;

private:
    struct Contact
    {
        RoomId room = RoomId::None;
        int width = 0;    ///< the cells of surface between the body and the room
        float inflow = 0; ///< cells of liquid a round

        int minVolume() const;
    };

    RoomId roomAt(const LiveState &live, Point airyPlace) const;
    RoomId roomBeside(const LiveState &live, Point place) const;
    std::size_t contactWith(RoomId room) const;

    /// Bubbles have the pressure of this room, which lies over the body's highest surface.
    RoomId m_upperRoom = RoomId::None;
    bool m_isInOneAir = true;
    std::vector<Contact> m_contacts;
};

/// Returns the pressure on a body's highest surface, in the unit of `LiquidFlow::pressure`.
float pressureOver(const LiveState &live, const FlowBody &body);

/// Lets liquid take up some cells of a room, or give them back. Returns how many of them really
/// move, which is fewer where the room is full of gas.
int squeezeRoom(LiveState &live, RoomId id, int cells, int minVolume);

/// Moves gas that is in the way into empty space beside it, or elsewhere in its room.
void pushGasAside(LiveState &live, Point place);

} // namespace silt::cells
