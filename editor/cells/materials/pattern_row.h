#pragma once

#include "core/cells/engine/materials/material.h"
#include "editor/widgets/form.h"

namespace silt::cells {

/// Adds a row that shows a material's picture, with a button that calls `choose()` and one that
/// removes the picture.
void addPatternRow(Form &form, const Form::Row &row, const Ref<Material> &material,
                   const std::function<void()> &choose);

} // namespace silt::cells
