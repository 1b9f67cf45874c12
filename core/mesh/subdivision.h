#pragma once

#include "core/mesh/model.h"

namespace silt {

/// Applies one step of Loop subdivision: each triangle becomes four consecutive ones, and the
/// surface gets rounder. An open edge stays in place, so that it still meets its neighbours.
/// Normals are left to the caller.
Model subdivided(const Model &model);

} // namespace silt
