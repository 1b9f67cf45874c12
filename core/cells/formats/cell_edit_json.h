#pragma once

#include "core/cells/design/cell_edit.h"
#include "core/scene/json.h"
#include "core/scene/json_reader.h"

namespace silt::cells {

Settings readSettings(const JsonNode &owner, const MaterialTable &materials);
void writeSettings(const Settings &settings, Json &owner);

/// Reads materials that a run had for a time. They have to be the first of its design's, by id.
MaterialsPointer readEarlierMaterials(const JsonNode &owner, const MaterialTable &designed);

CellEdit readCellEdit(const JsonNode &entry, const WorldSetup &design);
void writeCellEdit(const CellEdit &edit, const WorldSetup &design, Json &entry);

} // namespace silt::cells
