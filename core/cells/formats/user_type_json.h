#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::cells {

/// The list needs nothing else of a scene.
std::vector<UserType> readUserTypes(const JsonNode &node);
Json writeUserTypes(std::span<const UserType> types);

// These deal with the keys of one object that name its type and give its fields their values.
void readUserFields(const JsonNode &item, const ObjectLayer &layer, SceneObject &object);
void writeUserFields(const SceneObject &object, Json &item);

} // namespace silt::cells
