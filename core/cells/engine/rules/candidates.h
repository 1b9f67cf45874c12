#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// A cell to which a rule may apply, with facts about its neighbours that are quicker to find for
/// many cells at once.
struct Candidate
{
    // These constants are the bits of `around`.
    static constexpr int unlit = 0x0f; ///< a bit per side: that cell responds and is not burning
    static constexpr int air = 0x10;   ///< the cell touches empty space or a gas
    static constexpr int vacancy = 0x20;
    static constexpr int partner = 0x40; ///< the cell acts, and touches something that responds
    static constexpr int blaze = 0x80;   ///< a neighbour is burning and touches air

    Point place;
    std::uint8_t around = 0;
};

/// Runs the timers of a band's awake patches, and lists the few cells there to which a rule may
/// apply, in an order that does not depend on what sleeps.
std::vector<Candidate> findCandidates(LiveState &live, int band);

} // namespace silt::cells
