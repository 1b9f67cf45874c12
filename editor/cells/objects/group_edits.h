#pragma once

#include "editor/cells/tools/cell_tool_context.h"

class QMenu;

// These work on the selected objects. Each makes one undo step, or announces why it cannot.
namespace silt::cells {

/// Returns the name of a single object, or else their number, for an undo step.
QString nameOfGroup(const ObjectLayer &layer, const ObjectGroup &group);

/// `text` has %1 for the name of the group. Steps with the same `subject` merge.
void changeChosen(const CellToolContext &context, const QString &text,
                  const std::function<void(ObjectLayer &, const ObjectGroup &)> &change,
                  const QString &subject = {});

/// Moves them by a cell, or by the grid if it snaps.
void nudgeChosen(const CellToolContext &context, Point step);
/// Flips, turns or scales them about their middle.
void reshapeChosen(const CellToolContext &context, const QString &text, const ClipTransform &how);
/// The copies follow the same sources as the originals, and feed the same targets.
void duplicateChosen(const CellToolContext &context);
/// The links that start at them and the references to them go too.
void removeChosen(const CellToolContext &context);

/// Adds a menu of the commands that align, distribute and snap them.
QMenu &addArrangeMenu(const std::function<CellToolContext()> &context, QMenu &parent);

/// Keeps the same objects selected as others come and go, and keeps the scene's types on offer,
/// for as long as the document is in front.
void followObjects(const CellToolContext &context);

} // namespace silt::cells
