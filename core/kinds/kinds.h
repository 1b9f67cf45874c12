#pragma once

#include "core/scene/kind.h"

namespace silt {

/// Every kind of scene there is. The first is the default.
Kinds allKinds();

} // namespace silt
