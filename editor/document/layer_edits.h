#pragma once

#include "editor/document/document.h"

// Changes to the list of layers, as functions from one draft to the next. Those that add a layer
// throw `Error` when the scene is full.

namespace silt::layers {

/// Above the current layer, under a name that no other has.
Draft added(Draft draft, const QString &name, ContentPointer content);
Draft addedEmpty(const Draft &draft);
Draft duplicated(const Draft &draft);

bool canRemove(const Draft &draft);
Draft removed(Draft draft);

/// Upward for a positive `steps`.
bool canMove(const Draft &draft, int steps);
Draft moved(Draft draft, int steps);

/// Ends the solo, whichever layer has it, or else gives it to the current one.
Draft withSoloFlipped(Draft draft);
Draft withReferenceFlipped(Draft draft);
Draft unlinked(Draft draft);

/// Only where both layers can be painted, so that the world stays as it looks.
bool canMergeDown(const Draft &draft);
Draft mergedDown(Draft draft);

/// With a world in a new top layer, and every other layer hidden.
Draft baked(Draft draft, const Snapshot &world);
/// With a new top layer that has the edits of a run, where they were made.
Draft withStrokes(Draft draft, const Run &run);

} // namespace silt::layers
