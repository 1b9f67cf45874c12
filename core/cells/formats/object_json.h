#pragma once

#include "core/cells/engine/materials/material_table.h"
#include "core/cells/engine/play/objects.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::cells {

ObjectLayer readObjects(const JsonNode &node, const MaterialTable &materials);
Json writeObjects(const ObjectLayer &layer);

} // namespace silt::cells
