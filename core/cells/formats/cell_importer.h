#pragma once

#include "core/scene/scene_importer.h"

namespace silt::cells {

const SceneImporter &cellImporter();

} // namespace silt::cells
