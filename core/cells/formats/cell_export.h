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
/// A picture with its own key beside it. A key that is there already is followed, and gains the
/// materials that it lacks.
void exportWithKeyBeside(const Design &design, const CellSnapshot &world, const QString &path);
/// The design, to one of its own `exports`.
Warnings exportCellsAgain(const Design &design, const FileLink &target);

} // namespace silt::cells
