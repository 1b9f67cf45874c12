#pragma once

#include "core/scene/scene_format.h"

namespace silt::terrain {

const SceneFormat &terrainFormat();

} // namespace silt::terrain
