#pragma once

#include "core/cells/engine/field.h"

// Changes that several rules and passes have in common. For one thread at a time.

namespace silt::cells {

/// A flyer's velocity of at most `speed` cells a tick, any direction being as likely as another.
Point anyVelocity(double speed, Dice &dice);

/// Makes a cell another material, which takes over its warmth unless it has a temperature of its
/// own.
void transform(Field &field, Point place, MaterialId material, Dice dice);

void setWarmth(Field &field, Point place, Warmth warmth);

/// Sets a flammable cell alight, unless it is already.
void ignite(Field &field, Point place, Dice &dice);

/// Throws what is loose, breaks what is brittle, sets off explosives and compresses the air.
/// Once the rays of a tick's blasts have crossed this many cells, the rest only push the air.
std::int64_t maxRayStepsPerTick(Size world);
void explode(Field &field, Point place, Blast blast, Dice &dice);

} // namespace silt::cells
