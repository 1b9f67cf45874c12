#pragma once

#include "core/cells/design/material_json.h"

// These functions read and write sets of materials and reactions, as scenes and library files hold
// them.

namespace silt::cells {

MaterialsPointer builtInMaterials();

/// Reads the "materials" and "reactions" of an object. They add to the built-in ones if it has no
/// materials, or if it "extends" those.
MaterialsPointer readMaterials(const JsonNode &owner);

/// Adds all the "materials" and "reactions" of a table to an object.
void writeMaterials(const MaterialTable &materials, Json &owner);

/// Returns the table with a library file read on top of it. The existing ids keep their positions.
MaterialsPointer withLibrary(const MaterialTable &materials, const QString &path);

/// Entries for the lists "materials" and "reactions".
struct Definitions
{
    std::vector<Json> materials;
    std::vector<Json> reactions;
};

/// Returns the definitions of the materials of `other` that `materials` lacks, and of their
/// reactions.
Definitions definitionsBeyond(const MaterialTable &materials, const MaterialTable &other);

/// Returns `materials` extended by the materials of `other` that it lacks, and by their reactions.
MaterialsPointer withMissingOf(const MaterialTable &materials, const MaterialTable &other);

/// Returns a library file that holds the differences between a table and the built-in one.
QByteArray libraryOf(const MaterialTable &materials);

} // namespace silt::cells
