#pragma once

#include "core/cells/engine/state/live_state.h"

// Several rules and passes share these changes. Only one thread at a time may make them.

namespace silt::cells {

/// Returns a random velocity for a flyer, of at most `speed` cells per tick. All directions are
/// equally likely.
Point anyVelocity(double speed, Random &random);

/// Makes a cell another material, which takes over its warmth unless it has a temperature of its
/// own. A solution leaves its solute behind.
void transform(LiveState &live, Point place, MaterialId material, Random random);

void setWarmth(LiveState &live, Point place, Warmth warmth);

/// Carries out a reaction between two cells, which are in the order of its `between`.
void applyReaction(LiveState &live, const Reaction &reaction, std::array<Point, 2> places,
                   Random &random);

/// Changes the cell that is one side of a reaction. The other side may be a flyer.
void applyReactionTo(LiveState &live, const Reaction &reaction, int side, Point place,
                     Random &random);
/// Sets off a reaction's blast and its burst.
void finishReaction(LiveState &live, const Reaction &reaction, Point place, Random &random);

void throwBurst(LiveState &live, Point place, const Burst &burst, Random &random);

/// Sets a flammable cell alight, unless it is already.
void ignite(LiveState &live, Point place, Random &random);

/// Puts a spark into a part of a circuit, which lights or heats it if it is made for that.
void sparkCell(LiveState &live, Point place);

/// Ends the sparks that touch a cell, each with its whole front and the dead cells behind it. New
/// wire needs this, or a spark would turn round its own tail there, and circle for ever.
void dischargeAround(LiveState &live, Point place);

/// Once the rays of a tick's blasts have crossed this many cells, the remaining blasts only push
/// the air.
std::int64_t maxRayStepsPerTick(Size world);
/// Throws what is loose, breaks what is brittle, sets off explosives and compresses the air.
void explode(LiveState &live, Point place, Blast blast, Random &random);

} // namespace silt::cells
