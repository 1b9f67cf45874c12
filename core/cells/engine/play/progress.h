#pragma once

#include "core/cells/engine/state/state.h"

// What a player is told of a level, in the studio and on a web page alike.

namespace silt::cells {

struct PickupCount
{
    int taken = 0;
    int wanted = 0;
};

/// A pickup that only calls up a text is not something that the level asks for, and is left out.
PickupCount pickupsOf(const ObjectLayer &layer, const PlayState &play);

/// Returns the present value of a probe. `judged` has the totals of the study's lines.
double readingOf(std::size_t probe, const Study &study, const WorldSetup &setup, const State &state,
                 const PlayState &judged);
/// Returns how far a goal has come. A goal that has only to hold has no such value.
double progressOf(const Goal &goal, const Study &study, const WorldSetup &setup,
                  const State &state);
/// A goal without an end has only to hold until the win, and then counts as met.
Verdict::Outcome outcomeOf(std::size_t goal, const Study &study, const PlayState &play);

/// Returns the lever that the player can reach or, in a level without one, that is under the
/// pointer.
std::optional<Box> leverAtHand(const ObjectLayer &layer, const PlayState &play,
                               std::optional<Point> pointer);

/// Whether a play could go on from here without a death that is already under way.
bool standsSafely(const Actor &player, const ObjectLayer &layer);
/// Returns the tick to go on from after a loss, given the last at which the player stood safely.
Tick retryTickOf(const Settings &settings, Tick loss, std::optional<Tick> lastSafe);

} // namespace silt::cells
