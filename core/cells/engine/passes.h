#pragma once

#include "core/cells/engine/field.h"

// The passes of a tick, in their order.

namespace silt::cells {

/// Pushes out the sides of cliffs of powder.
void slump(Field &field);

/// Moves liquid from the high surfaces of each body to its lower openings. The mouth of a jet is
/// left corked: it weighs as a fixed solid, so that it does not dribble as well.
void pressLiquids(Field &field);

/// Swaps cells with those below: things fall, sink and rise.
void fall(Field &field);

/// Swaps cells with those beside them: powders roll, liquids run and gases wander.
void spread(Field &field);

/// Lets the mouths of jets be liquid again.
void uncork(Field &field);

/// Passes heat between cells that touch, and between cells and the air.
void conductHeat(Field &field);

/// Steps the air, which walls block and heat lifts.
void moveAir(Field &field);

/// Carries gases and light grains along with the air.
void drift(Field &field);

/// Runs timers, and the rules of the materials: fire, reactions, sparks, growth and the rest.
void react(Field &field);

/// Moves the flyers, and lands those that have hit something.
void fly(Field &field);

/// Removes what has reached an open edge.
void drainEdges(Field &field);

/// A pass in two parts. Threads call `decide(band, list)`, which lists what should happen to the
/// world as it stands; then one thread calls `apply(change)` for each. Nothing can race, and no
/// change sets off another within the tick.
template<typename Change, typename Decide, typename Apply>
void decideThenApply(Field &field, const Decide &decide, const Apply &apply)
{
    if (!field.beginPass())
        return;
    std::vector<std::vector<Change>> bands(field.activity.awake().bands());
    field.forEach(static_cast<int>(bands.size()), [&](int band) { decide(band, bands[band]); });
    Dice order = field.diceFor(Roll::Order);
    for (std::vector<Change> &changes : bands) {
        // The first of two claims on a cell wins, so either side has to be first as often. Taking
        // turns would fall in step with cells that gain speed every other tick.
        if (order.chance(0.5))
            std::ranges::reverse(changes);
        std::ranges::for_each(changes, apply);
    }
}

} // namespace silt::cells
