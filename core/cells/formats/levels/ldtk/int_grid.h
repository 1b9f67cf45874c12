#pragma once

#include "core/cells/formats/levels/ldtk/project.h"
#include "core/cells/formats/levels/stand_ins.h"
#include "core/cells/formats/levels/tiled/map_frame.h"

namespace silt::cells::ldtk {

/// Whether it is an IntGrid layer in which any square has a value.
bool hasValues(const JsonNode &layer);

/// Turns the values of an IntGrid layer into the materials that they are named after, or else into
/// stand-ins. `known` lacks the stand-ins of this import. Throws `Error`.
std::shared_ptr<const CellLayer> cellsOfIntGrid(const JsonNode &layer, const Project &project,
                                                const MapFrame &frame, const StandIns &known,
                                                StandIns &materials, ImportReport &report);

} // namespace silt::cells::ldtk
