#pragma once

#include "core/cells/engine/flight/flyer.h"

// The constants of actors and logic. Lengths are in cells, times in ticks, and masses in cells of
// water. A change to any of them spoils recorded plays, so it needs a new `engineRevision`.

namespace silt::cells::tuning {

// Running and jumping

constexpr double maxActorSpeed = 8;
constexpr int longestActorCount = 10'000;
/// Full speed takes this many ticks on the ground, and this many in the air.
constexpr double ticksToRun = 7;
constexpr double ticksToSteer = 11;
/// A jump still works this long after leaving a ledge, and this long before landing.
constexpr int ledgeGrace = 6;
constexpr int landingGrace = 7;
/// Falling is quicker than rising, or a jump would feel floaty.
constexpr double fallGravity = 1.5;
/// This is the gravity once the button has been let go of.
constexpr double cutGravity = 3.2;
constexpr double terminalSpeed = 4.5;
/// A jump slides this far around the corner of a ceiling.
constexpr int cornerSlack = 3;
/// Steps are climbed at most this fast, so that a steep slope is slow.
constexpr double climbRate = 1.1;
constexpr double ladderSpeed = 0.9;

// Powder and liquid

constexpr double wadingSpeed = 0.35;
/// Powder that is deeper than this share of an actor's height stops it.
constexpr double deepestWading = 0.7;
constexpr double actorDensity = 0.78; ///< relative to water, so that its head stays above it
constexpr double swimmingSpeed = 0.7;
constexpr double strokeForce = 0.1;
constexpr double liquidDrag = 0.075;
/// An actor that hits a liquid faster than this throws some of it up.
constexpr double splashSpeed = 1.6;

// Bodies

constexpr double massPerActorCell = 0.5;
constexpr double pushingSpeed = 0.55;
/// An actor pushes with this many times its weight.
constexpr double pushingStrength = 4.5;
/// An actor is crushed where solids take up this share of it.
constexpr double crushingShare = 0.3;

// Harm, in points of health a second unless it says otherwise

constexpr double crushingHarm = 400;
constexpr double smotheringHarm = 25;
constexpr double harmlessHeat = 70; ///< °C
constexpr double harmlessCold = -60;
constexpr double harmPerDegree = 0.1;
/// Contact with this share of an actor's area does a material's full harm.
constexpr double fullContact = 0.15;
/// What only touches an actor from outside counts this much, as it wears boots.
constexpr double outerContact = 0.12;
constexpr double harmPerBlastCell = 1.5; ///< points, for each cell of its reach that is left
constexpr double maxBlastHarm = 60;      ///< points in one tick
constexpr double breathRecovery = 5;     ///< seconds of breath a second
constexpr int hurtTicks = 45;
constexpr int respawnTicks = 70;

// Tools

constexpr int digTicks = 7;
/// A spade breaks what a blast of this reach would.
constexpr int digStrength = 14;
constexpr int throwTicks = 22;
constexpr int thrownCells = 13;
constexpr double lobSpeed = 3.6;
constexpr int sprayedCells = 3;
constexpr double spraySpeed = 3.4;

// Logic

constexpr int gateSpeed = 2;
/// A text is shown for long enough to be read, and a sign a little after the player has passed.
constexpr int textTicks = 180;
constexpr int ticksPerLetter = 3;
constexpr int signTicks = 30;
constexpr int leverReach = 6;
/// A puzzle's heat or cold changes a cell by this many degrees.
constexpr int degreesPerMove = 150;

} // namespace silt::cells::tuning
