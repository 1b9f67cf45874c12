#pragma once

#include "core/mesh/model.h"

namespace silt {

/// Returns the nearest surface of at most that many triangles, or of as few as its holes and
/// handles allow. The model's triangles have to share their vertices.
Model reduced(const Model &model, std::size_t triangles);

} // namespace silt
