#pragma once

#include "core/base/scenery.h"
#include "editor/widgets/form.h"

namespace silt::cells {

/// The id of each of these rows begins with "scenery.".
void addSceneryRows(Form &form, Scenery &scenery);

} // namespace silt::cells
