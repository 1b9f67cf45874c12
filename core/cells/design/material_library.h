#pragma once

#include "core/cells/design/built_in_library.h"
#include "core/cells/design/material_json.h"

// These functions read and write sets of materials and reactions, as scenes and library files hold
// them.

namespace silt::cells {

/// Returns the items of a list that an object need not have.
std::vector<JsonNode> listed(const JsonNode &owner, const char *key, std::size_t maximum);
/// Whether a reaction that is read on top of another replaces it.
bool takesThePlaceOf(const Reaction &one, const Reaction &other);
/// Returns a reaction of another table with the ids of this one, unless it lacks one of them.
std::optional<Reaction> reactionIn(const MaterialTable &table, Reaction reaction,
                                   const MaterialTable &other);
/// Reads a whole list of materials, which refer to no others.
std::vector<Material> readDefinitions(const std::vector<JsonNode> &nodes);

/// Reads the "materials" and "reactions" of an object into a table, whose ids stay as they are.
MaterialsPointer readOnTopOf(const MaterialTable &base, const JsonNode &owner);
/// Reads the "materials" and "reactions" of an object. They add to the built-in ones if it has no
/// materials, or if it "extends" those.
MaterialsPointer readMaterials(const JsonNode &owner);

/// Adds all the "materials" and "reactions" of a table to an object.
void writeMaterials(const MaterialTable &materials, Json &owner);

/// Returns the table with a library file read on top of it. The existing ids keep their positions.
MaterialsPointer withLibrary(const MaterialTable &materials, const QString &path);
MaterialsPointer withLibrary(const MaterialTable &materials, const JsonNode &root);
/// Returns the keys that a library file begins with.
Json emptyLibrary();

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

/// Whether any material or reaction differs from the built-in one.
bool hasOwnDefinitions(const MaterialTable &materials);
/// Returns a library file that holds the differences between a table and the built-in one.
QByteArray libraryOf(const MaterialTable &materials);

} // namespace silt::cells
