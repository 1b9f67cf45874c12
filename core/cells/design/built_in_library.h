#pragma once

#include "core/cells/design/material_catalogue.h"

// The built-in library may be larger than a scene's table. So a new scene starts with the common
// materials, and takes any other when it is first used.

namespace silt::cells {

/// Returns the table that a new scene starts with.
MaterialsPointer builtInMaterials();

const MaterialCatalogue &builtInCatalogue();
const std::vector<LibraryEntry> &builtInEntries();

/// Adds built-in materials to a table, as `MaterialCatalogue::addedTo()` does.
MaterialsPointer withBuiltIn(const MaterialTable &table, const QStringList &ids);
/// Returns a table of the built-in materials that have the ids of another's.
MaterialsPointer builtInTwinsOf(const MaterialTable &table);

/// Returns the texts in a file that may be ids of materials which it does not define itself.
QStringList idsNamedIn(const JsonNode &owner);

} // namespace silt::cells
