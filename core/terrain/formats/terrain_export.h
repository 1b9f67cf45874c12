#pragma once

#include "core/scene/import_report.h"
#include "core/terrain/design/terrain_simulation.h"
#include "core/terrain/formats/export_plan.h"

namespace silt::terrain {

/// Writes the format that the path's suffix names. Throws `Error`.
Warnings exportTerrain(const TerrainSnapshot &world, const QString &path, const ExportPlan &plan);

} // namespace silt::terrain
