#pragma once

#include "editor/document/layer_tree.h"

// These functions change the list of layers by returning a new draft. Those that add a layer throw
// `Error` when the scene is full.

namespace silt::layers {

/// Adds a layer above the current one and the groups around that, and makes its name unique.
Draft added(Draft draft, const QString &name, ContentPointer content);
/// Adds a layer right above the current one, or at the top of the current group.
Draft addedEmpty(const Draft &draft);
/// Adds a backdrop in front of the others on its side.
Draft addedBackdrop(Draft draft, const QString &name, ContentPointer content, Backdrop::Side side);

// These three work on the current layer or group.
Draft duplicated(const Draft &draft);
bool canRemove(const Draft &draft);
Draft removed(Draft draft);

/// Ends the solo if anything has it, and otherwise makes the current layer or group solo.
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
/// The nearest group becomes one layer, on the same conditions.
bool canMergeGroup(const Draft &draft);
Draft mergedGroup(Draft draft);

/// Puts a world into a new top layer, and hides the other layers of the world.
Draft baked(Draft draft, const Snapshot &world);
/// Adds a top layer that holds the edits of a run, at the places where they were made.
Draft withStrokes(Draft draft, const Run &run);

} // namespace silt::layers
