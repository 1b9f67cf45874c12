#pragma once

#include "editor/cells/tools/cell_tool_context.h"

// Each of the functions that take a context makes one undo step, or announces why it cannot.
namespace silt::cells {

QString shownNameOf(const SceneObject &object);
/// Returns the first of "Lever 1", "Lever 2" and so on that no object has and no link asks for.
std::string numberedName(const ObjectLayer &layer, const QString &stem);
/// Returns a sentence if the name would break or capture links.
std::optional<QString> obstacleToName(const ObjectLayer &layer, std::size_t index,
                                      const std::string &name);
std::optional<QString> obstacleToLink(const ObjectLayer &layer, std::size_t source,
                                      std::size_t target);

/// The new object becomes the chosen one.
void addObject(const CellToolContext &context, const SceneObject &object);
/// The copy follows the same sources as the original, and feeds the same targets.
void duplicateObject(const CellToolContext &context, std::size_t index);
/// The links that start at it go with it.
void removeObject(const CellToolContext &context, std::size_t index);

void addLink(const CellToolContext &context, std::size_t source, std::size_t target);
void removeLink(const CellToolContext &context, const std::string &source, std::size_t target);

} // namespace silt::cells
