#pragma once

#include "core/base/instruments.h"
#include "core/terrain/engine/field.h"
#include "core/terrain/engine/world_setup.h"
#include <functional>

namespace silt::terrain {

/// The columns of a world whose middles lie in a zone.
Box columnsIn(const Zone &zone, const WorldSetup &setup);

/// Does work that only moves matter, and tells the turnstiles how much has crossed them. Each runs
/// from edge to edge, so that is what one side has gained.
void watchTraffic(std::span<Turnstile> turnstiles, Field &field, const WorldSetup &setup,
                  const std::function<void()> &work);

} // namespace silt::terrain
