#pragma once

#include "core/io/progress.h"
#include "core/scene/scene.h"

namespace silt::cells {

/// Makes the cells of the design's rule layers. One that `before` also has is made again only
/// around what has changed, and stays the same object if that makes no difference to it.
void updateRuleLayers(Design &design, const Design &before, const Progress &progress = {});

} // namespace silt::cells
