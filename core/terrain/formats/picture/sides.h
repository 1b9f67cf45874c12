#pragma once

#include "core/terrain/formats/picture/excerpt.h"
#include "core/terrain/formats/picture/look.h"

namespace silt::terrain {

/// Adds the strata under the smooth surface, where the lattice ends. A coarse excerpt gets them all
/// round, to hide the cracks between it and finer ones.
void addSides(const Excerpt &excerpt, const Finishes &finishes, Model &model);

} // namespace silt::terrain
