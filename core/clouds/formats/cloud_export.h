#pragma once

#include "core/clouds/formats/export_plan.h"
#include "core/io/progress.h"
#include "core/scene/import_report.h"

namespace silt::clouds {

/// Writes the format that the path's suffix names. Throws `Error`.
Warnings exportClouds(const CloudSnapshot &world, const QString &path, const ExportPlan &plan,
                      const Progress &progress = {});

} // namespace silt::clouds
