#pragma once

#include "core/scene/setup.h"

namespace silt::cells {

/// Returns a layer's cells moved by `shift`, without those that then lie outside the world.
ContentPointer movedLayer(const ContentPointer &content, Point shift);

} // namespace silt::cells
