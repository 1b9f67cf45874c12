#pragma once

#include "core/cells/engine/materials/material.h"
#include "editor/widgets/form.h"

// Each of these fills a form with the rows for one aspect of a material. `materials` lists the
// scene's materials in the order of their ids.

namespace silt::cells {

void addBasicRows(Form &form, const Ref<Material> &material,
                  const std::function<void()> &choosePicture);
void addHeatRows(Form &form, const Ref<Material> &material, QAbstractItemModel *materials);
void addBehaviourRows(Form &form, const Ref<Material> &material, QAbstractItemModel *materials);
void addReactionRows(Form &form, const Ref<Reaction> &reaction, QAbstractItemModel *materials);

} // namespace silt::cells
