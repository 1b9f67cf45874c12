#pragma once

#include "core/scene/scene_format.h"

namespace silt::clouds {

const SceneFormat &cloudFormat();

} // namespace silt::clouds
