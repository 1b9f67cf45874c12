#pragma once

#include "core/cells/engine/field.h"

namespace silt::cells {

/// A cell to which a rule may apply, with what is quicker to find out for many cells at once.
struct Candidate
{
    // The bits of `around`.
    static constexpr int unlit = 0x0f; ///< for each of the `sides`: it responds, and is not burning
    static constexpr int air = 0x10;   ///< empty space, or a gas
    static constexpr int vacancy = 0x20;
    static constexpr int partner = 0x40; ///< it acts, and touches something that responds
    static constexpr int blaze = 0x80;   ///< a burning cell that touches air

    Point place;
    std::uint8_t around = 0;
};

/// Runs the timers of a band's awake patches, and lists the few cells there to which a rule may
/// apply, in an order that does not depend on what sleeps.
std::vector<Candidate> sieve(Field &field, int band);

} // namespace silt::cells
