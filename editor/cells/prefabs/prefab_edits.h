#pragma once

#include "core/cells/design/prefabs/prefab_parts.h"
#include "core/cells/design/user_types.h"
#include "editor/cells/tools/cell_tool_context.h"

class QWidget;

// Each of the edits makes one undo step, or announces why it cannot.
namespace silt::cells {

/// Returns the frames of the copies that are selected, or of which a member is.
ObjectGroup chosenCopies(const CellToolContext &context);
/// Returns nothing unless all that is selected belongs to one copy.
std::optional<PrefabCopy> chosenCopy(const CellToolContext &context);

/// Returns the files of the prefabs of the scene's project, by name.
QMap<QString, QString> projectPrefabsOf(const Document &document);

/// Asks for a name, and turns what is selected into the first copy of a new prefab. Returns whether
/// it did.
bool makePrefabOfSelection(QWidget *window, const CellToolContext &context);
/// Asks for a scene's file, and adds that as a prefab, or as a new version of the one of its name.
void importPrefab(QWidget *window, const CellToolContext &context);
/// Detaches its copies. It asks before it deletes a project's file.
void deletePrefab(QWidget *window, const CellToolContext &context, const QString &name);

/// Replaces the scene's types of objects, and has its prefabs follow.
void changeTypes(const CellToolContext &context, const QString &text,
                 std::span<const RevisedType> types);

void detachChosenCopies(const CellToolContext &context);
void revertChosenCopies(const CellToolContext &context);

} // namespace silt::cells
