#pragma once

#include "editor/document/document.h"

// These functions change the list of layers by returning a new draft. Those that add a layer throw
// `Error` when the scene is full.

namespace silt::layers {

/// Adds a layer above the current one, and makes its name unique.
Draft added(Draft draft, const QString &name, ContentPointer content);
Draft addedEmpty(const Draft &draft);
/// Adds a backdrop in front of the others on its side.
Draft addedBackdrop(Draft draft, const QString &name, ContentPointer content, Backdrop::Side side);
Draft duplicated(const Draft &draft);

bool canRemove(const Draft &draft);
Draft removed(Draft draft);

/// A positive `steps` moves the layer upward.
bool canMove(const Draft &draft, int steps);
Draft moved(Draft draft, int steps);

/// Ends the solo if any layer has it, and otherwise makes the current layer solo.
Draft withSoloFlipped(Draft draft);

// A layer is at most one of these three, so each takes the place of the others.
Draft withReferenceFlipped(Draft draft);
Draft withLooseFlipped(Draft draft);
Draft withBackdropFlipped(Draft draft, Backdrop::Side side);

Draft unlinked(Draft draft);

/// Merging must change neither how the scene looks nor what moves. So both layers have to be
/// paintable, and alike in whether they are loose and in how they are shown as backdrops.
bool canMergeDown(const Draft &draft);
Draft mergedDown(Draft draft);

/// Puts a world into a new top layer, and hides the other layers of the world.
Draft baked(Draft draft, const Snapshot &world);
/// Adds a top layer that holds the edits of a run, at the places where they were made.
Draft withStrokes(Draft draft, const Run &run);

} // namespace silt::layers
