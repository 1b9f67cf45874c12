#pragma once

#include "core/cells/design/material_json.h"

// Sets of materials and reactions, as scenes and library files hold them.

namespace silt::cells {

MaterialsPointer builtInMaterials();

/// Reads the "materials" and "reactions" of an object. They add to the built-in ones if it has no
/// materials, or if it "extends" those.
MaterialsPointer readMaterials(const JsonNode &owner);

/// Adds all the "materials" and "reactions" of a table to an object.
void writeMaterials(const MaterialTable &materials, Json &owner);

/// A table with a library file read on top of it. The ids that it had stay where they are.
MaterialsPointer withLibrary(const MaterialTable &materials, const QString &path);

/// Entries for the lists "materials" and "reactions".
struct Definitions
{
    std::vector<Json> materials;
    std::vector<Json> reactions;
};

/// Of those materials of `other` that a table lacks, and of their reactions.
Definitions definitionsBeyond(const MaterialTable &materials, const MaterialTable &other);

/// A table with those materials of another that it lacks, and their reactions.
MaterialsPointer withMissingOf(const MaterialTable &materials, const MaterialTable &other);

/// A library file with whatever sets a table apart from the built-in one.
QByteArray libraryOf(const MaterialTable &materials);

} // namespace silt::cells
