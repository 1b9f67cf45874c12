#pragma once

#include "core/cells/formats/levels/ldtk/ldtk_json.h"
#include "core/cells/formats/levels/tiled/map_layers.h"

namespace silt::cells::ldtk {

/// Returns a layer's entities as the objects of a Tiled map, so that the same classes and
/// properties make the same objects of a scene. Throws `Error`.
MapLayer entitiesOf(const JsonNode &layer, ImportReport &report);

} // namespace silt::cells::ldtk
