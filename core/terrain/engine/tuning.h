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

// Rain. Lengths and amounts are in column widths.

/// At full strength, each tick starts one run of water for this many columns.
constexpr int columnsARunOff = 256;
/// These two bound the work of a tick.
constexpr int maxRunOffs = 4096;
constexpr int maxRunOff = 400;
/// Water has reached a hollow, and stops, after this many steps that do not go down.
constexpr int maxClimbs = 24;
/// Both steer water as a slope of that steepness would.
constexpr double waterInertia = 0.08;
constexpr double waterWobble = 0.08;
/// The share by which the slope that water feels follows the ground in a step.
constexpr double slopeMemory = 0.3;
/// After this many steps a run has its full size.
constexpr int gatheringLength = 40;
/// What a run of full size can carry on a slope of 1. More cuts faster, but leaves rougher ground.
constexpr double waterCapacity = 1.2;
/// The shares of the gap to that capacity that close in a step.
constexpr double washingRate = 0.06;
constexpr double settlingRate = 0.1;

// Wind. Lengths and amounts are in column widths.

/// What wind of full strength carries over level ground.
constexpr float windCapacity = 0.6F;
/// The distance in which its load comes near to its capacity. It sets the size of the first dunes.
constexpr float loadLag = 4;
/// The capacity rises with the slope, but falls with its square, so that a dune's back lies at 15°.
constexpr float slopeSpeedUp = 3;
constexpr float uphillDrag = 10;
/// It also rises with the height above the mean of the ground within `windReach`.
constexpr float heightSpeedUp = 0.2F;
constexpr int windReach = 40;
/// A crest's lee lies under this slope, and is fully calm from this depth on.
constexpr float leeSlope = 0.22F;
constexpr float leeDepth = 0.3F;
/// More gives straighter crests.
constexpr float sidewaysDrift = 0.2F;

// Brushes of weather

constexpr double weatherOfADab = 2;
/// The columns of a dab times its ticks of weather are at most this many.
constexpr double maxWeatherColumns = 1e6;

// Objects

/// An object rides up over rock or another object by at most this much in a step of a column.
constexpr double maxClimb = 1.5;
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
