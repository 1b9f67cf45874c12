#pragma once

#include "core/cells/engine/play/level.h"
#include "core/cells/engine/play/objects.h"
#include "editor/document/document.h"
#include "editor/widgets/form.h"

// The rows take their choices of materials, probes and goals from the document.
namespace silt::cells {

/// The ids of the rows begin with "play.".
void addPlayRows(Form &form, const Ref<SceneObject> &object, const Ref<Document> &document);
/// The ids of the rows begin with "level.".
void addLevelRows(Form &form, const Ref<LevelSettings> &level, const Ref<Document> &document);

/// Whether a row is a button, whose presses are each an undo step and do not merge.
bool isButtonRow(const QString &rowId);
/// Returns the text of the undo step for an edit in a row: "Set Rate", or what its button says.
QString textOfEditIn(const Form &form, const QString &rowId);

} // namespace silt::cells
