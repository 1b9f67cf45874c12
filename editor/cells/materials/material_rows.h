#pragma once

#include "core/cells/engine/material.h"
#include "editor/widgets/form.h"

// Each fills a form with the rows for one side of a material. `materials` lists the scene's, in
// the order of their ids.

namespace silt::cells {

void addBasicRows(Form &form, const Ref<Material> &material);
void addHeatRows(Form &form, const Ref<Material> &material, QAbstractItemModel *materials);
void addBehaviourRows(Form &form, const Ref<Material> &material, QAbstractItemModel *materials);
void addReactionRows(Form &form, const Ref<Reaction> &reaction, QAbstractItemModel *materials);

} // namespace silt::cells
