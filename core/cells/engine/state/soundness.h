#pragma once

#include "core/cells/engine/state/state.h"

// A saved state may hold anything, and stepping one that the engine could not have produced would
// not be safe. Every reader of states makes these checks.

namespace silt::cells {

/// Returns the bits of `Cell::motion` that a material has a use for.
int motionBitsOf(const Material &material);

bool isPossible(const Cell &cell, const WorldSetup &setup);
bool isPossible(const Flyer &flyer, const WorldSetup &setup);
/// Its values have to be within their limits already.
bool isPossible(const LiquidFlow &flow);
/// Whether each cell that a body shows is in its place, and is no other body's.
bool agrees(const Bodies &bodies, const CellTiles &tiles);

/// Works out the rooms' volumes, and returns nothing if their air or their runs are impossible.
std::optional<Rooms> roomsFrom(std::vector<Room> air, std::vector<RoomRun> runs, Size world);

} // namespace silt::cells
