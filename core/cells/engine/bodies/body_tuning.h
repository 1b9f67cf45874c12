#pragma once

#include "core/cells/engine/flight/flyer.h"

// The constants of rigid bodies. Lengths are in cells, times in rounds, and masses in cells of
// water. A change to any of them changes results, so it needs a new `engineRevision`.

namespace silt::cells::tuning {

// Units

constexpr double bodyGravity = Flyer::gravity;
constexpr double ticksPerSecond = 60;
constexpr double metresPerCell = 9.81 / (bodyGravity * ticksPerSecond * ticksPerSecond);
/// A cell counts as a cube.
constexpr double kilogramsPerMass = 1000 * metresPerCell * metresPerCell * metresPerCell;
constexpr double newtonsPerForce = kilogramsPerMass * 9.81 / bodyGravity;

// Shapes

/// An outline has a corner where this many edges before and after differ by more than about 70°.
constexpr int cornerEdges = 4;
constexpr double cornerCosine = 0.35;
/// An edge is averaged with this many on each side. More would round small features off.
constexpr int smoothedEdges = 2;
/// An outline is a circle if no edge is further than this from one.
constexpr double roundTolerance = 0.8;
constexpr double minRoundRadius = 2.4;
/// A piece of at most this many cells turns into grains, if its material can break.
constexpr std::size_t maxCrumbCells = 4;

// Motion

constexpr double maxBodySpeed = 8;
/// Contacts are found once a round, so a body must not turn far in one.
constexpr double maxSpinOf(double radius)
{
    return std::min(0.7, maxBodySpeed / radius);
}
/// More substeps make tall stacks and long chains stiffer, and cost in proportion.
constexpr int bodySubsteps = 4;
/// Contacts and joints give like damped springs of these frequencies, in cycles a round.
constexpr double contactFrequency = 0.75;
constexpr double contactDamping = 10;
constexpr double jointFrequency = 1;
constexpr double jointDamping = 2;
constexpr double gripFrequency = 0.08;
constexpr double gripDamping = 0.9;
constexpr double gripSpinDrag = 0.05;
/// The Grab tool pulls with at most this many times a body's weight.
constexpr double gripStrength = 40;
/// It takes a body that is this near.
constexpr int grabReach = 3;
/// A motor without a limit of its own has this many times what lifts its body.
constexpr double motorStrength = 30;
/// The mass that squeezes a body counts as at most this many times its inertia, which is raised by
/// up to this factor.
constexpr double maxMassRatio = 10;
constexpr double maxStiffening = 1e6;
/// The points of a landing above this speed are solved this many more times, to share it evenly.
constexpr double landingSpeed = 0.5;
constexpr int landingPasses = 5;
/// Beyond this depth a contact no longer gives.
constexpr double maxOverlap = 0.3;
/// The share of its speed that a body loses in a round, so that whatever swings comes to rest.
constexpr double bodyAirDrag = 0.001;
/// Things that overlap part no faster than this, so that nothing is flung.
constexpr double maxPartingSpeed = 0.4;
/// Friction that holds takes back this share of its creep in a round, up to a distance.
constexpr double creepRecovery = 0.5;
constexpr double maxCreep = 0.1;
/// The torque against rolling, as a share of the load times the radius.
constexpr double rollingResistance = 0.01;
constexpr double rollingResistanceOnPowder = 0.15;

// Contacts

/// Contacts are looked for from this far inside a surface, to this far beyond its next place.
constexpr double rayInset = 0.75;
constexpr double rayMargin = 1;
/// The slope of a surface is measured over this many cells to each side. A wheel feels more of it,
/// or it would rest on the steps of a gentle slope.
constexpr int slopeReach = 2;
constexpr int wheelSlopeReach = 12;
/// Two surfaces lie flat on each other if their normals agree to this cosine.
constexpr double alignedCosine = 0.92;
constexpr double wheelAlignedCosine = 0.8;
/// The contacts of two bodies are found again once they have moved this far against each other.
constexpr double lastingDistance = 0.5;
/// A point between two contacts is kept only if it reaches this much further than they do.
constexpr double contactTolerance = 0.08;

// Powder and liquid

/// Settled powder bears the weight of this many of its own cells. It resists sideways with this
/// many times the weight that lies on it.
constexpr double powderBearing = 600;
constexpr double powderResistance = 4;
/// Powder springs back by at most this much. With none, a body would sink into it for ever.
constexpr double powderGive = 0.15;
/// A column of grains is followed for at most this many cells.
constexpr int powderColumn = 32;
/// The drag on each cell of wet surface: with the square of the speed, with the speed, more for the
/// waves that a floating body makes, along the surface, and for each unit of viscosity.
constexpr double formDrag = 0.3;
constexpr double wakeDrag = 0.35;
constexpr double waveDrag = 0.45;
constexpr double skinDrag = 0.02;
constexpr double viscousDrag = 6;
/// On each wet cell of a floating body this much force resists any but a creeping speed. Without it
/// the steps of whole cells would keep the body bobbing.
constexpr double stillDrag = 0.04;
constexpr double creepSpeed = 0.002;
/// That force is up to this many times as great where little surface is left to show the level.
constexpr double maxCoarseness = 4;
/// The level beside a hull is the mean over this many columns, each within a step of the last.
constexpr int levelReach = 20;
constexpr int levelStep = 4;
/// The current is read this far out, since the flow stands still at the body itself.
constexpr double currentDistance = 6;
/// This share of the liquid that a body displaces has to be accelerated along with it.
constexpr double addedMassShare = 0.5;
/// The drag on each cell of a piston, which stops it ringing on trapped air.
constexpr double pistonDrag = 1.5;
/// What a body drives into the open faster than this flies off.
constexpr double bodySplashSpeed = 1.5;
/// The chance for each step that a grain without room passes up through a body.
constexpr double squeezingChance = 0.004;
/// The search for room for a displaced cell gives up after this many.
constexpr int maxDisplacementSearch = 1 << 16;

// Sleep and breaking

/// Bodies that touch sleep once all have stayed within this distance for this many rounds.
constexpr double restingDistance = 0.25;
constexpr int restingRounds = 60;
/// A body wakes when the load on it changes by this share of its weight.
constexpr double wakingLoad = 0.03;
/// A cell cracks in a landing at this speed, and this much more for each unit of its strength.
constexpr double crackingSpeed = 1;
constexpr double crackingSpeedPerStrength = 0.6;
/// A larger body is weaker for its weight, by the square root of its size.
constexpr double sturdyRadius = 12;
/// One blow snaps a body in at most this many other places.
constexpr int maxSnaps = 4;
/// The impulse of a blast's ray for each cell of its remaining reach.
constexpr double impulsePerBlast = 1.5;
/// A solid stands on powder if at least this many settled grains lie under it.
constexpr int footingDepth = 3;
/// The search for what holds a piece spreads evenly for this many cells, and then heads down.
constexpr std::size_t evenSearchCells = 512;

} // namespace silt::cells::tuning
