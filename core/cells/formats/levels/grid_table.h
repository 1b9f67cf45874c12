#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/cells/formats/levels/level.h"

// A grid table is a CSV file with a field for each cell: a material's id or name, or its position
// in the table of materials, counting from 1.
namespace silt::cells {

Level readGridTable(const QByteArray &bytes, const MaterialTable &materials);

enum class GridFields { Ids, Numbers };
QByteArray writeGridTable(const CellSnapshot &world, GridFields fields);

} // namespace silt::cells
