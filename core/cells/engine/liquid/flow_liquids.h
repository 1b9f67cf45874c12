#pragma once

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

/// Steps the bodies of liquid that flow. `unbalanced` has cells at which one may have to start.
void flowLiquids(LiveState &live, std::span<const Point> unbalanced);

/// Appends cells of a span at which warm liquid is about to rise, or cold to sink.
void findOverturning(const LiveState &live, Span span, std::vector<Point> &cells);

/// Whether liquid moves so fast at a place that levelling has to leave it alone.
bool isFlowingFast(const LiveState &live, Point place);

/// Gives the momentum of a cell that lands to the liquid that flows there, if any does.
void addMomentum(LiveState &live, Point place, Point flyerVelocity);

} // namespace silt::cells
