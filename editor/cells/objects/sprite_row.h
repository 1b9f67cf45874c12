#pragma once

#include "core/cells/engine/play/objects.h"
#include "editor/document/document.h"
#include "editor/widgets/form.h"

namespace silt::cells {

/// Adds a row that shows an object's sprite sheet, with buttons that replace it from a picture,
/// export it, and go back to the built-in one.
void addSpriteRow(Form &form, const Form::Row &row, const Ref<SceneObject> &object,
                  const Ref<Document> &document);

} // namespace silt::cells
