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
/// The chance in 256 that a grain follows the one below it through a liquid.
constexpr int followThroughLiquid = 200;
/// The chance in 256 each tick that a plume trades places against its weight.
constexpr int plumeMixes = 28;
/// The chance in 256 that any other gas trades places in its turn. More fills a vessel sooner.
constexpr int gasMixes = 184;
/// A tick has this many rounds of sideways moves; only liquids use more than one. More rounds level
/// a puddle sooner, but take longer to compute.
constexpr int spreadRounds = 3;
/// The chances in 256 each tick that a grain rolls if it can, and that a plume or another gas
/// steps aside.
constexpr int grainRolls = 200;
constexpr int plumeWanders = 120;
constexpr int gasWanders = 224;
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

// Grains in holes and in liquids

/// Powder leaves a hole at this times the speed of a fall of half its width, less a cell.
constexpr double dischargeCoefficient = 0.5;
/// At this width that speed is as high as any fall's.
constexpr int maxThroatWidth = 640;
/// Grains splash from this speed on, in cells a tick, while air is within the reach.
constexpr double minSplashSpeed = 1.3;
constexpr int splashReach = 24;
/// Water seeps at this many cells a tick where its head equals the length of its way.
constexpr double permeability = 0.02;
/// Seeping is slow, so it takes one turn in this many ticks. It reaches this many cells.
constexpr int ticksPerSeep = 16;
constexpr int seepReach = 256;
/// A liquid of more mPa·s than this would seep too slowly to see, and keep the world awake.
constexpr double maxSeepingViscosity = 50;
/// Liquid lifts a grain of twice its own density above this speed, in cells a round. The chance is
/// the share times the excess, and the grain goes as far as the liquid does in `hopRounds`.
constexpr double erodingSpeed = 0.22;
constexpr double erosionShare = 0.5;
constexpr double hopRounds = 6;

// Flowing liquids. Their time counts in rounds of movement, of which a tick has one under the usual
// gravity.

constexpr auto liquidGravity = static_cast<float>(Flyer::gravity);
/// Sound crosses half a block in each substep. With fewer, deep liquid is springy.
constexpr int liquidSubsteps = 16;
/// The highest stiffness that stays stable with `soundDamping`, which takes the ring out of an
/// impact.
constexpr float liquidStiffness = 1.1F;
constexpr float soundDamping = 0.3F;
/// A block with falling grains and this many falling drops is closed to the flow. With more, a
/// falling mixture costs many times as much.
constexpr int minFallingDrops = 3;
/// A column of up to this many grains is carried by the liquid under it. A taller one is ground.
constexpr int maxRaftDepth = 32;
/// The flow takes a drain for an opening if that has at least this chance each tick.
constexpr double openDrain = 0.5;
/// The share of its speed that any liquid loses in a round. More brings waves to rest sooner.
constexpr float liquidFriction = 0.002F;
/// It also loses this share divided by the square of its agitation, so that the last ripples stop.
constexpr float stoppingFriction = 3e-6F;
/// The surface counts as at least this many blocks from the middle of a block of liquid.
constexpr float minSurfaceDistance = 0.05F;
/// A cell moves only to a place that is deeper by this much, in `LiquidFlow::surfaceUnit`s. With
/// less, a still surface flickers.
constexpr int surfaceHysteresis = 600;
/// The volume of liquid is kept in strips of this many blocks.
constexpr int volumeStripBlocks = 16;
/// A viscosity of v mPa·s is `viscosityScale` times v to the `viscosityPower`, in blocks² a round.
/// A cell is under 3 cm wide, and at that size true honey would run much as water does.
constexpr double viscosityScale = 0.004;
constexpr double viscosityPower = 0.6;
/// Under the first, viscosity is left out. Each fifth up to the second costs a pass over the body.
constexpr float minViscosity = 0.01F;
constexpr float maxViscosity = 3;
/// No bubble rises against a flow of more cells a round than this.
constexpr float bubbleSpeed = 0.7F;
/// Liquid too thin for a body flies on above this speed, in cells a round, and otherwise drips.
constexpr float minSpraySpeed = 0.7F;
/// Above this speed, in cells a round, an edge of liquid that juts into the air sheds drops. The
/// chance for a cell is the share times the excess.
constexpr float sheddingSpeed = 1.5F;
constexpr float sheddingShare = 0.12F;
/// The share of its speed that a drop of spray gains in a random direction.
constexpr double sprayScatter = 0.15;

/// The flow shifts cells only where they differ in warmth by this much. Less costs many more moves.
constexpr Warmth minCarriedWarmth = 2 * warmthPerDegree;

/// Streamlines that are tried for a cell before it is taken straight from the nearest surface.
constexpr int streamlineAttempts = 4;
/// The cells of streamline that are traced in a round, for each block of liquid and at the least.
constexpr int streamlineBudgetPerBlock = 8;
constexpr int minStreamlineBudget = 30'000;
/// A streamline may end this many cells, and half its own length, from the cell that it takes.
constexpr int nearSourceCells = 6;

/// Every liquid swells by this share for each degree, about as water does near its boiling point.
constexpr float thermalExpansion = 7e-4F;
/// A thin liquid starts to overturn at this difference in warmth from one block to the next.
constexpr Warmth minOverturningWarmth = 2 * warmthPerDegree;

// Coming to rest

/// A body with fewer blocks of liquid than this is left to its single cells.
constexpr int minFlowingBlocks = 3;
/// Liquid starts to flow when it stands this many cells above an opening. Less is only levelled.
constexpr int minFlowingHead = 3;
/// A body starts with the first agitation, is also levelled under the second, and stops under the
/// third.
constexpr float startingAgitation = 0.03F;
constexpr float levellingAgitation = 0.016F;
constexpr float restingAgitation = 0.012F;
/// The share of the way that agitation follows the surface's speed in a round. With more, a wave is
/// stopped at its turning point.
constexpr float agitationResponse = 0.015F;
/// Levelling leaves a place alone where the flow is faster than this, in cells a round.
constexpr float maxLevellingSpeed = 0.5F;
/// Levelled liquid rises and runs sideways at these speeds, in cells a round for the square root of
/// a cell of head.
constexpr double welling = 0.05;
constexpr double seeping = 0.3;

// Rooms

/// A closed space of fewer cells than this is a bubble, which has no air of its own.
constexpr int minRoomVolume = 32;
/// A space that is walled mostly by this many rigid bodies or more lets air through.
constexpr int bodiesInAHeap = 3;
/// The atmosphere weighs as much as this many cells of water.
constexpr double atmosphere = 380;
/// To liquid, a room counts as at least this large, and this deep over their common surface. A
/// stiffer spring would make the flow unstable.
constexpr int minSpringVolume = 256;
constexpr int minSpringDepth = 12;
/// Liquid feels the pressure that a room will have in this many rounds. More stops a bounce sooner.
constexpr float springDamping = 1;
/// A cell that boils adds this many cells of gas. True steam would add two hundred times as many,
/// and burst any boiler before a bubble was seen.
constexpr double vapourCells = 8;
/// This many cells of air take as much heat as a cell of water. True air holds far less, but then a
/// room would overshoot its walls' temperature in one tick.
constexpr float airCellsPerQuantum = 64;
/// A burning cell uses up the oxygen of this many cells of air each tick.
constexpr double airPerBurningTick = 0.5;
/// Walls are tested once in this many ticks, if the pressure exceeds this many atmospheres.
constexpr int ticksPerBurstTest = 8;
constexpr double minBurstPressure = 0.05;
/// The atmospheres that a cell holds: for each unit of its strength, and as a sticky grain.
constexpr double atmospheresPerStrength = 1;
constexpr double stickyGrip = 0.2;
/// When the weakest part gives way, so does all that bears this share of what it can hold.
constexpr double followingLoad = 0.7;
/// The gas does work on what it throws over this many cells, up to this speed in cells per tick.
constexpr double burstStroke = 16;
constexpr double maxBurstSpeed = 8;
constexpr double burstScatter = 0.12;
/// A room that opens gives the air this much pressure for each atmosphere, if it had the minimum.
constexpr float gustPerAtmosphere = 2 * Airflow::unit;
constexpr float minGustPressure = 0.3F;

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
/// A gas that the wind cannot move looks this many cells to one side for room.
constexpr int gasSpreadReach = 64;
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

/// A grain skips off what it grazes above this speed.
constexpr int skippingSpeed = 3 * Flyer::unit / 2;

// Rules

/// The chance each tick that a fire without air goes out.
constexpr double smothering = 0.2;
/// A quencher soaks down through this many cells of fuel. With fewer, fires smoulder under a wet
/// crust.
constexpr int soakDepth = 8;
/// The chance each tick that a fire makes up for lost heat. A higher chance makes fires hotter, but
/// causes more events.
constexpr double feedingChance = 0.125;
/// A spark counts as power for this many ticks. That exceeds the gap between the sparks of two
/// merged trains.
constexpr std::uint8_t holdTicks = 10;
/// The most that one spark heats or cools a cell.
constexpr Warmth warmthPerSpark = 100 * warmthPerDegree;
/// A blast casts one ray for this many cells of reach. A lower value gives rounder craters, but
/// takes longer to compute.
constexpr Blast blastPerRay = 16;
/// Between walls at most this far apart, a ray loses only this share as much force on its way.
constexpr int maxBore = 24;
constexpr double fadingInBarrel = 0.2;
/// The air pressure that a blast adds for each cell of reach.
constexpr int pressurePerBlast = Airflow::unit / 16;
/// A ray throws up to this many loose cells where it comes out into the open.
constexpr int cellsThrown = 3;
/// A thrown cell's speed, in cells per tick, is this times the square root of the ray's remaining
/// reach.
constexpr double throwSpeed = 0.9;

/// A burning solid draws fuel up through this many cells of itself, and across this many.
constexpr int wickHeight = 6;
constexpr int wickHalfWidth = 3;
/// What a solution loses with its solvent is offered to the cells on a walk of this many steps.
constexpr int soluteWalk = 48;
/// The chance each tick that two cells of a solution even out their strengths.
constexpr double soluteDiffusion = 0.25;
/// Light falls through what is less opaque than this, and comes from what glows more than this.
constexpr double minShadingOpacity = 0.85;
constexpr double minLightingGlow = 0.25;

// Rays, forces and machines

/// A surface's slope is taken from the cells within this distance. More is smoother, but blurs
/// corners.
constexpr int normalRadius = 6;
/// Attracting cells are merged until there are at most this many sources.
constexpr std::size_t maxForceSources = 64;
/// No attraction adds more to a speed in a tick than this, in cells per tick.
constexpr double maxAttraction = 1;
/// A pull moves a resting grain sideways once it exceeds this share of its weight.
constexpr double grainFriction = 0.6;
/// Where gravity does not pull down, liquid looks this many cells aside for a lower place.
constexpr int levellingReach = 14;
/// A slower cell does not rebound.
constexpr int minBouncingSpeed = Flyer::unit / 2;
/// A piston moves a cell in this many ticks, and pushes at most this many loose cells before it.
constexpr int ticksPerStroke = 2;
constexpr int maxPushedCells = 64;

// Threads

/// With fewer awake patches than this, waking threads costs more than it saves.
constexpr int patchesWorthSharing = 64;
/// One more thread is worthwhile for each this many blocks of air.
constexpr int blocksWorthSharing = 20'000;
/// The same goes for this many cells of gas that the wind moves.
constexpr int gasesWorthSharing = 10'000;

/// One more thread is used for this many blocks of liquid, or for this many at its surface.
constexpr int flowBlocksWorthSharing = 3000;
constexpr int surfaceBlocksWorthSharing = 500;

} // namespace silt::cells::tuning
