#pragma once

#include "editor/document/document.h"

namespace silt::cells {

struct Settled
{
    std::optional<Draft> draft; ///< empty if nothing moved
    Tick ticks = 0;
    bool isAtRest = false;
};

/// Runs the painted layers until they rest, or for `limit` ticks, and moves their cells and bodies
/// to where those then are. Gates stay shut, motors brake, and the other objects do nothing. Throws
/// `Error`.
Settled settled(const Draft &draft, Tick limit, const Progress &progress);

} // namespace silt::cells
