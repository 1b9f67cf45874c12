#pragma once

#include "core/cells/engine/material_table.h"
#include "core/scene/json.h"
#include "core/scene/json_reader.h"

#include <memory>

namespace silt::cells {

constexpr std::array<Spelling<Phase>, 4> phaseSpellings{{{Phase::Fixed, "fixed"},
                                                         {Phase::Powder, "powder"},
                                                         {Phase::Liquid, "liquid"},
                                                         {Phase::Gas, "gas"}}};
constexpr std::array<Spelling<Texture>, 3> textureSpellings{
    {{Texture::Speckle, "speckle"}, {Texture::Grain, "grain"}, {Texture::Brick, "brick"}}};

std::shared_ptr<const MaterialTable> builtInMaterials();

/// Reads the "materials" and "reactions" of an object. They add to the built-in ones if it has no
/// materials, or if it "extends" those.
std::shared_ptr<const MaterialTable> readMaterials(const JsonNode &owner);

/// The material whose id a value gives.
MaterialId readMaterialId(const JsonNode &node, const MaterialTable &materials);

Json writeMaterials(const MaterialTable &materials);
Json writeReactions(const MaterialTable &materials);

} // namespace silt::cells
