#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/scene/import_report.h"

class QXmlStreamWriter;

namespace silt::cells {

/// Writes an `<object>` element that imports as the same object.
void writeTiledObject(QXmlStreamWriter &xml, const ObjectLayer &layer, std::size_t index,
                      int pixelsACell, Warnings &warnings);

} // namespace silt::cells
