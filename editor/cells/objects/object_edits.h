#pragma once

#include "editor/cells/tools/cell_tool_context.h"

// Each of the functions that take a context makes one undo step, or announces why it cannot.
namespace silt::cells {

QString shownNameOf(const SceneObject &object);
/// Returns a sentence if the name would break or capture links or references.
std::optional<QString> obstacleToName(const ObjectLayer &layer, std::size_t index,
                                      const std::string &name);
std::optional<QString> obstacleToLink(const ObjectLayer &layer, std::size_t source,
                                      std::size_t target);
/// Returns a sentence if a path or a polygon could not be saved with its points.
std::optional<QString> obstacleToPoints(const SceneObject &object);
/// Returns a sentence if a file with the object's settings would not open.
std::optional<QString> obstacleToSaving(const SceneObject &object);

/// The new object becomes the chosen one.
void addObject(const CellToolContext &context, const SceneObject &object);

void addLink(const CellToolContext &context, std::size_t source, std::size_t target);
void removeLink(const CellToolContext &context, const std::string &source, std::size_t target);

} // namespace silt::cells
