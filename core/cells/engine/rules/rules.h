#pragma once

#include "core/cells/engine/rules/site.h"

// These rules define what materials can do. Each rule looks at one cell and plans events; it
// changes nothing itself.

namespace silt::cells {

/// Call this for a cell whose timer has run out. It ends the cell's life, its fire or its powered
/// state.
void considerExpiry(Site &site);

void considerStateChange(Site &site);
void considerDecay(Site &site, const Decay &decays);
void considerReactions(Site &site);
void considerEmissions(Site &site, std::span<const Emission> emissions);

/// Decides whether the cell catches fire, spreads it or goes out.
void considerFire(Site &site);
void igniteNeighbours(Site &site);

void considerCircuit(Site &site, const Electric &electric);
/// Call this for a cell that holds a spark.
void considerProjectors(Site &site);
void considerGrowth(Site &site, const Growth &growth);

/// Applies the rules of fans, cloners and drains.
void considerMachines(Site &site, bool isPowered);

} // namespace silt::cells
