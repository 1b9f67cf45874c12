#pragma once

#include "core/cells/design/cell_setup.h"
#include "editor/widgets/form.h"

namespace silt::cells {

/// Adds a choice among the scene's materials, sorted by name. With a `noneText`, there may be none.
void addMaterialRow(Form &form, const Form::Row &row, const Setup &setup,
                    const Ref<std::optional<MaterialId>> &value, const QString &noneText = {});

} // namespace silt::cells
