#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/cells/formats/levels/tiled/properties.h"
#include "core/scene/import_report.h"

namespace silt::cells {

/// Writes an `<object>` element that imports as the same object.
void writeTiledObject(QXmlStreamWriter &xml, const ObjectLayer &layer, std::size_t index,
                      const ObjectPlacement &placement, Warnings &warnings);

} // namespace silt::cells
