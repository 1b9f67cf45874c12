#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/scene/kind.h"

namespace silt::cells {

std::vector<Option> exportOptions();
/// The path, and after it the picture of a map's tiles.
QStringList filesOfExport(const QString &path);

/// A world of a design, in the format that the path's ending names. Throws `Error`.
Warnings exportCells(const Design &design, const CellSnapshot &world, const QString &path,
                     const OptionValues &options);

} // namespace silt::cells
