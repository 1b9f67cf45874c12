#pragma once

#include "core/cells/engine/state/state.h"

namespace silt::cells {

/// What a window shows of a world.
struct Sight
{
    double zoom = 1; ///< real pixels a cell
    Vector centre{};
    Vector size{};

    Vector corner() const { return centre - size / 2.0; }
};

/// Keeps the player in view, or shows the whole of a level that has none. It moves by the world's
/// ticks and not by the clock, so that it never drifts against the picture.
class PlayCamera
{
public:
    /// `room` is the size of the window in real pixels.
    Sight follow(const WorldSetup &setup, const State &state, Vector room);

private:
    void approach(const Actor &player, const Box &box, Tick tick, Vector sight);

    std::optional<Tick> m_tick;
    Vector m_centre{};
    double m_lead = 0;
};

/// Returns what is in sight when a player starts in a box.
Sight firstSightOf(const Box &player, const WorldSetup &setup, Vector room);

} // namespace silt::cells
