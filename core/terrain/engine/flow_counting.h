#pragma once

#include "core/base/step_metrics.h"
#include "core/terrain/engine/live_state.h"
#include "core/terrain/engine/world_setup.h"

#include <functional>

namespace silt::terrain {

/// Returns the columns whose centres lie in a zone.
Box columnsIn(const Zone &zone, const WorldSetup &setup);

/// Runs `work`, which may only move matter, and adds what has crossed each flow counter to it. A
/// counter runs from edge to edge of the world, so its flow is what one side has gained.
void countFlow(std::span<FlowCounter> flowCounters, LiveState &live, const WorldSetup &setup,
               const std::function<void()> &work);

} // namespace silt::terrain
