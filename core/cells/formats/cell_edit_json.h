#pragma once

#include "core/cells/design/cell_edit.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::cells {

Settings readSettings(const JsonNode &owner, const MaterialTable &materials);
void writeSettings(const Settings &settings, const MaterialTable &materials, Json &owner);

/// Reads the materials that a run had at an earlier time. Their ids have to match the first ids of
/// `designed`, in order.
MaterialsPointer readEarlierMaterials(const JsonNode &owner, const MaterialTable &designed);

CellEdit readCellEdit(const JsonNode &entry, const WorldSetup &design);
void writeCellEdit(const CellEdit &edit, const WorldSetup &design, Json &entry);

} // namespace silt::cells
