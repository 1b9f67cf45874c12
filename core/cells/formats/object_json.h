#pragma once

#include "core/cells/engine/materials/material_table.h"
#include "core/cells/engine/play/level.h"
#include "core/cells/engine/properties/object_types.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::cells {

constexpr auto objectTypeSpellings = [] {
    std::array<Spelling<SceneObject::Type>, objectTypeNames.size()> spellings{};
    for (std::size_t index = 0; index < spellings.size(); ++index)
        spellings[index] = {static_cast<SceneObject::Type>(index), objectTypeNames[index]};
    return spellings;
}();

/// A place is `[x, y]`, and may lie outside the world.
Point readPlace(const JsonNode &node);
Json writePlace(Point place);

ObjectLayer readObjects(const JsonNode &node, const MaterialTable &materials);
Json writeObjects(const ObjectLayer &layer, const MaterialTable &materials);

LevelSettings readLevel(const JsonNode &node, const MaterialTable &materials);
Json writeLevel(const LevelSettings &level, const MaterialTable &materials);

} // namespace silt::cells
