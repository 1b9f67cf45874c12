#pragma once

#include "core/scene/json.h"
#include "core/scene/json_reader.h"
#include "core/terrain/engine/material.h"

namespace silt::terrain {

MaterialsPointer builtInMaterials();

/// Those of a list, followed by the built-in ones that it lacks. An entry with the id of a built-in
/// material need only say how it differs.
MaterialsPointer readMaterials(const JsonNode &list);
/// The materials of `latest`, in its order, as a list changes them.
MaterialsPointer readEarlierMaterials(const JsonNode &list, const MaterialTable &latest);
Json writeMaterials(const MaterialTable &materials);

QStringList idsOf(const MaterialTable &materials);
MaterialId readMaterialId(const JsonNode &node, const MaterialTable &materials);

} // namespace silt::terrain
