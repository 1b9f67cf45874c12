#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/scene/kind.h"

namespace silt::cells {

std::vector<Option> exportOptions();
/// Returns the files that an export writes: `path` and, for a Tiled map, the picture of its tiles.
QStringList filesOfExport(const QString &path);

/// Exports a world of a design, in the format that the path's ending names. Throws `Error`.
Warnings exportCells(const Design &design, const CellSnapshot &world, const QString &path,
                     const OptionValues &options);
/// Exports a picture with its own key file beside it. An existing key file is used, and gains the
/// materials that it lacks.
void exportWithKeyBeside(const Design &design, const CellSnapshot &world, const QString &path);
/// Exports the design again, to one of the targets in its `exports`.
Warnings exportCellsAgain(const Design &design, const FileLink &target);

} // namespace silt::cells
