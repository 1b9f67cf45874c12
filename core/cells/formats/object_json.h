#pragma once

#include "core/cells/engine/materials/material_table.h"
#include "core/cells/engine/play/level.h"
#include "core/cells/engine/play/objects.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::cells {

constexpr std::array<Spelling<SceneObject::Type>, 33> objectTypeSpellings{
    {{SceneObject::Type::Emitter, "emitter"}, {SceneObject::Type::Gate, "gate"},
     {SceneObject::Type::Marker, "marker"},   {SceneObject::Type::Lamp, "lamp"},
     {SceneObject::Type::Player, "player"},   {SceneObject::Type::Creature, "creature"},
     {SceneObject::Type::Ladder, "ladder"},   {SceneObject::Type::Checkpoint, "checkpoint"},
     {SceneObject::Type::Pickup, "pickup"},   {SceneObject::Type::Exit, "exit"},
     {SceneObject::Type::Region, "region"},   {SceneObject::Type::Zone, "zone"},
     {SceneObject::Type::Lever, "lever"},     {SceneObject::Type::Plate, "plate"},
     {SceneObject::Type::Contact, "contact"}, {SceneObject::Type::Timer, "timer"},
     {SceneObject::Type::Probe, "probe"},     {SceneObject::Type::Goal, "goal"},
     {SceneObject::Type::And, "and"},         {SceneObject::Type::Or, "or"},
     {SceneObject::Type::Not, "not"},         {SceneObject::Type::Delay, "delay"},
     {SceneObject::Type::Count, "count"},     {SceneObject::Type::Fan, "fan"},
     {SceneObject::Type::Spark, "spark"},     {SceneObject::Type::Explosion, "blast"},
     {SceneObject::Type::Text, "text"},       {SceneObject::Type::Win, "win"},
     {SceneObject::Type::Lose, "lose"},       {SceneObject::Type::Hinge, "hinge"},
     {SceneObject::Type::Rope, "rope"},       {SceneObject::Type::Spring, "spring"},
     {SceneObject::Type::Slider, "slider"}}};

/// A place is `[x, y]`, and may lie outside the world.
Point readPlace(const JsonNode &node);
Json writePlace(Point place);

ObjectLayer readObjects(const JsonNode &node, const MaterialTable &materials);
Json writeObjects(const ObjectLayer &layer, const MaterialTable &materials);

LevelSettings readLevel(const JsonNode &node, const MaterialTable &materials);
Json writeLevel(const LevelSettings &level, const MaterialTable &materials);

} // namespace silt::cells
