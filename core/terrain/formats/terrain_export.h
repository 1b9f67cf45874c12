#pragma once

#include "core/scene/kind.h"
#include "core/terrain/design/terrain_simulation.h"

namespace silt::terrain {

std::vector<Option> exportOptions();
/// Writes the format that the path's suffix names. Throws `Error`.
Warnings exportTerrain(const TerrainSnapshot &world, const QString &path,
                       const OptionValues &options);

} // namespace silt::terrain
