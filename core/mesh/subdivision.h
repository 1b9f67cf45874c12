#pragma once

#include "core/mesh/model.h"

namespace silt {

/// One step of Loop's scheme: each triangle becomes four that follow each other, and the surface
/// gets rounder. An open edge stays where it is, so that whatever meets it still does. Normals are
/// left to the caller.
Model subdivided(const Model &model);

} // namespace silt
