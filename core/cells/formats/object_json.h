#pragma once

#include "core/cells/engine/materials/material_table.h"
#include "core/cells/engine/play/objects.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::cells {

constexpr std::array<Spelling<SceneObject::Type>, 8> objectTypeSpellings{
    {{SceneObject::Type::Emitter, "emitter"},
     {SceneObject::Type::Gate, "gate"},
     {SceneObject::Type::Marker, "marker"},
     {SceneObject::Type::Lamp, "lamp"},
     {SceneObject::Type::Hinge, "hinge"},
     {SceneObject::Type::Rope, "rope"},
     {SceneObject::Type::Spring, "spring"},
     {SceneObject::Type::Slider, "slider"}}};

/// A place is `[x, y]`, and may lie outside the world.
Point readPlace(const JsonNode &node);
Json writePlace(Point place);

ObjectLayer readObjects(const JsonNode &node, const MaterialTable &materials);
Json writeObjects(const ObjectLayer &layer);

} // namespace silt::cells
