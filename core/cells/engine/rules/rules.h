#pragma once

#include "core/cells/engine/rules/site.h"

// What materials can do. Each rule looks at one cell and plans events; it changes nothing itself.

namespace silt::cells {

/// For a cell whose timer has run out. Ends its life, its fire or its spell of power.
void considerExpiry(Site &site);

void considerStateChange(Site &site);
void considerReactions(Site &site);
void considerEmissions(Site &site, std::span<const Emission> emissions);

/// Catching fire, spreading it and going out.
void considerFire(Site &site);
void igniteNeighbours(Site &site);

void considerCircuit(Site &site, const Electric &electric);
void considerGrowth(Site &site, const Growth &growth);

/// Fans, cloners and drains.
void considerMachines(Site &site);

} // namespace silt::cells
