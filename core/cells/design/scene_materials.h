#pragma once

#include "core/cells/design/material_json.h"
#include "core/cells/design/used_materials.h"

// A scene's file defines the materials that can turn up in it, so that no later change of the
// built-in library alters it. Of the other built-in ones, its "palette" keeps only the positions.

namespace silt::cells {

void writeUsedMaterials(const MaterialTable &table, const MaterialSet &named, Json &scene);
MaterialsPointer readSceneMaterials(const JsonNode &scene);

} // namespace silt::cells
