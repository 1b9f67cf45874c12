#pragma once

#include <cstddef>
#include <cstdint>

namespace silt::terrain::tuning {

// The numbers that set how the engine behaves and what it costs. A change to any but those for
// threads gives other results, and needs a new `engineRevision`.

// Ground

/// The rounds of sliding in a tick. Matter moves one column a round, so with fewer rounds a heap
/// lags behind what is poured on it.
constexpr int erosionRounds = 4;
/// Scales the step that a material allows, so that the steepest and the gentlest direction of a
/// heap lie either side of its angle of repose.
constexpr double slopeCentring = 0.955;
/// Rings of columns over which squeezed matter spreads. More give a lower, wider rim.
constexpr int rimWidth = 4;

// Objects

/// A mesh of more triangles than this is coarsened to half a column before it is cast.
constexpr std::size_t maxUncoarsenedTriangles = 4096;
/// The number of columns that all objects' steps may cover in a tick. Beyond that, objects lag.
constexpr std::int64_t maxColumnsPerTick = 2'000'000;
/// The width of a spout's stream in metres, at a scale of 1.
constexpr double spoutWidth = 0.05;

// Threads

/// Larger jobs cost less to hand out, but share the work less evenly.
constexpr int patchesPerJob = 8;

} // namespace silt::terrain::tuning
