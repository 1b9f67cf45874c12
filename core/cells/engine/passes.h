#pragma once

#include "core/cells/engine/state/live_state.h"

// A tick runs these passes in the order in which they are declared.

namespace silt::cells {

/// Works out the forces of the materials that attract, and tears loose what they pull.
void attract(LiveState &live);

/// Makes flyers of the falling cells that are about to bounce, since only flyers can.
void launchBouncers(LiveState &live);

/// Pushes out the sides of cliffs of powder.
void slump(LiveState &live);

/// Finds the spaces whose air is closed off from the atmosphere.
void findRooms(LiveState &live);

/// Moves the rigid bodies under their loads, contacts and joints, but not yet their cells.
void moveBodies(LiveState &live);

/// Lets liquids flow by their momentum, and levels those that have nearly come to rest.
void moveLiquids(LiveState &live);

/// Lets fast grains drive liquid out of their way.
void plunge(LiveState &live);

/// Swaps cells with those below: things fall, sink and rise.
void fall(LiveState &live);

/// Swaps cells with those beside them: powders roll, liquids run and gases wander.
void spread(LiveState &live);

/// Where gravity does not pull down, this takes the place of all the passes for grains and liquids.
void followField(LiveState &live);

/// Moves the cells of the bodies after them, and what was in their way aside.
void placeBodies(LiveState &live);

/// Passes liquid through powder.
void seep(LiveState &live);

/// Passes heat between cells that touch, and between cells and the open air.
void conductHeat(LiveState &live);

/// Passes heat between cells and the air of their room.
void warmRooms(LiveState &live);

/// Breaks and throws what cannot hold the pressure of a room.
void burstRooms(LiveState &live);

/// Steps the air, which walls block and heat lifts.
void moveAir(LiveState &live);

/// Carries gases and light grains along with the air.
void drift(LiveState &live);

/// Runs timers, and the rules of the materials: fire, reactions, sparks, growth and the rest.
void react(LiveState &live);

/// Passes sparks between the wireless parts that have the same tint.
void broadcast(LiveState &live);

/// Takes cells through portals and pipes.
void transport(LiveState &live);

void movePistons(LiveState &live);

/// Makes flyers of the rays that have been put into the grid.
void launchRays(LiveState &live);

/// Moves the flyers, and lands those that have hit something.
void fly(LiveState &live);

/// Runs the emitters, gates, fans and other objects that act on the cells.
void runObjects(LiveState &live);

/// Removes what has reached an open edge.
void drainEdges(LiveState &live);

/// Makes bodies of the solids that have been cut loose, and splits those that have been cut. It
/// also follows every edit.
void updateBodies(LiveState &live);

/// Runs a pass in two parts. Threads call `decide(band, list)`, which lists what should happen to
/// the world as it stands; then one thread calls `apply(change)` for each. Nothing can race, and no
/// change sets off another within the tick.
template<typename Change, typename Decide, typename Apply>
void decideThenApply(LiveState &live, const Decide &decide, const Apply &apply)
{
    if (!live.beginPass())
        return;
    std::vector<std::vector<Change>> bands(live.activity.awake().bands());
    live.forEach(static_cast<int>(bands.size()), [&](int band) { decide(band, bands[band]); });
    Random order = live.randomFor(RandomStream::Order);
    for (std::vector<Change> &changes : bands) {
        // The first of two claims on a cell wins, so both sides have to come first equally often.
        // The order is random, because alternating would fall in step with cells that gain speed
        // every other tick.
        if (order.chance(0.5))
            std::ranges::reverse(changes);
        std::ranges::for_each(changes, apply);
    }
}

} // namespace silt::cells
