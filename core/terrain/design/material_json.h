#pragma once

#include "core/io/json.h"
#include "core/io/json_reader.h"
#include "core/terrain/engine/material.h"

namespace silt::terrain {

MaterialsPointer builtInMaterials();

/// Returns the materials in `list`, followed by the built-in ones that it lacks. An entry with the
/// id of a built-in material need only say how it differs.
MaterialsPointer readMaterials(const JsonNode &list);
/// Returns the materials of `latest`, in the same order, with the changes in `list` applied.
MaterialsPointer readEarlierMaterials(const JsonNode &list, const MaterialTable &latest);
Json writeMaterials(const MaterialTable &materials);

QStringList idsOf(const MaterialTable &materials);
MaterialId readMaterialId(const JsonNode &node, const MaterialTable &materials);

} // namespace silt::terrain
