#pragma once

#include "core/cells/design/rules/layer_rule.h"
#include "core/cells/engine/materials/material_table.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::cells {

LayerRules readLayerRules(const JsonNode &list, const MaterialTable &materials);
Json writeLayerRules(const LayerRules &rules, const MaterialTable &materials);

} // namespace silt::cells
