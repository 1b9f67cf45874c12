#pragma once

#include "core/scene/kind.h"

namespace silt {

/// Returns every kind of scene. The first is the default.
Kinds allKinds();

} // namespace silt
