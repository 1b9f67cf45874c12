#pragma once

#include "core/cells/engine/material_table.h"
#include "core/cells/engine/objects.h"
#include "core/scene/json.h"
#include "core/scene/json_reader.h"

namespace silt::cells {

ObjectLayer readObjects(const JsonNode &node, const MaterialTable &materials);
Json writeObjects(const ObjectLayer &layer);

} // namespace silt::cells
