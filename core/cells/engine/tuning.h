#pragma once

#include "core/cells/engine/air/airflow.h"
#include "core/cells/engine/flight/flyer.h"
#include "core/cells/engine/materials/material.h"

namespace silt::cells::tuning {

// These numbers set how the engine behaves and what it costs. A change to any but those for threads
// gives other results, and needs a new `engineRevision`.

// Falling and spreading

/// A falling cell speeds up by a quarter of a cell per tick once in this many ticks.
constexpr int ticksPerSpeedUnit = 2;
/// The chances in 256 each tick that a cell trades places with a lighter one below. Higher values
/// sort a mixture sooner, but look less like sinking.
constexpr int sinkThroughLiquid = 112;
constexpr int sinkThroughGas = 200;
/// The chance in 256 each tick that two gases trade places against their weights.
constexpr int gasesMix = 28;
/// A tick has this many rounds of sideways moves; only liquids use more than one. More rounds level
/// a puddle sooner, but take longer to compute.
constexpr int spreadRounds = 3;
/// The chances in 256 each tick that a grain rolls if it can, and that a gas steps aside.
constexpr int grainRolls = 200;
constexpr int gasWanders = 120;
/// A grain goes on sideways for this many steps after it rolls off an edge. More steps widen a
/// stream.
constexpr int grainStamina = 3;

// Slumping

/// Weight pushes on a face from up to this many cells behind it. A longer reach collapses a wide
/// column faster.
constexpr int pushReach = 128;
/// The chance each tick that a loaded face gives way.
constexpr double cliffGivesWay = 0.85;
/// A sticky powder holds a sheer face up to this many cells high.
constexpr int stickyCliff = 10;
/// A powder whose angle of repose is at least this many degrees holds a face of any height.
constexpr double cohesiveRepose = 75;

// Pressure in liquids

/// These factors set how fast liquid rises, seeps and surges, in cells per tick for the square root
/// of a cell of head.
constexpr double welling = 0.05;
constexpr double seeping = 0.3;
constexpr double surging = 0.33;
/// The share of a mouth that its jet fills.
constexpr double contraction = 0.6;
/// Below this speed, in cells per tick, liquid runs out of a mouth instead of forming a jet.
constexpr double minJetSpeed = 1;
/// Above `sprayingSpeed`, in cells per tick, a front of liquid throws spray. The chance of a drop
/// is `sprayShare` times the front's speed.
constexpr double sprayingSpeed = 1.5;
constexpr double sprayShare = 0.12;

// Air

/// A tick has this many rounds of pressure, in each of which sound crosses half a block. More
/// rounds make the air stiffer, but take longer to compute.
constexpr int airPressureRounds = 3;
/// The air loses one part in this many of its speed, its pressure and its heat each tick. With
/// higher values, it takes longer to rest.
constexpr int airDrag = 256;
constexpr int airLeak = 256;
constexpr int airCooling = 200;
/// The heat that a block of air takes on for each 32 degrees of a cell in it.
constexpr int heatPerLift = 12;
/// The heat that speeds air up by one unit per tick.
constexpr int heatPerRise = 28;
/// A block is closed to the air once this many of its 16 cells are loose. One cell of wall always
/// closes it.
constexpr int closingBulk = 10;
/// A resting grain can lift off once the air's speed times the grain's windage exceeds this.
constexpr int liftOff = Airflow::unit / 6;

// Flight

/// A flyer loses one part in this many of its speed through the air each tick.
constexpr int heavyDrag = 64;
constexpr int gasDrag = 7;
/// A flying gas rejoins the grid under this speed.
constexpr int gasLandingSpeed = Flyer::unit * 2 / 3;
/// A drop that lands faster than this glances off.
constexpr int splashingSpeed = 2 * Flyer::unit;

// Rules

/// The chance each tick that a fire without air goes out.
constexpr double smothering = 0.2;
/// A quencher soaks down through this many cells of fuel. With fewer, fires smoulder under a wet
/// crust.
constexpr int soakDepth = 8;
/// The chance each tick that a fire makes up for lost heat. A higher chance makes fires hotter, but
/// causes more events.
constexpr double reheatChance = 0.125;
/// A spark counts as power for this many ticks. That exceeds the gap between the sparks of two
/// merged trains.
constexpr std::uint8_t holdTicks = 10;
/// The most that one spark heats or cools a cell.
constexpr Warmth warmthPerSpark = 100 * warmthPerDegree;
/// A blast casts one ray for this many cells of reach. A lower value gives rounder craters, but
/// takes longer to compute.
constexpr Blast blastPerRay = 16;
/// The air pressure that a blast adds for each cell of reach.
constexpr int pressurePerBlast = Airflow::unit / 16;
/// A ray throws up to this many loose cells where it comes out into the open.
constexpr int cellsThrown = 3;
/// A thrown cell's speed, in cells per tick, is this times the square root of the ray's remaining
/// reach.
constexpr double throwSpeed = 0.9;

// Threads

/// With fewer awake patches than this, waking threads costs more than it saves.
constexpr int patchesWorthSharing = 64;
/// One more thread is worthwhile for each this many blocks of air.
constexpr int blocksWorthSharing = 20'000;

} // namespace silt::cells::tuning
