#pragma once

#include "core/cells/engine/materials/material_table.h"

#include <QStringList>

// A project's levels share a library file, which has the materials and reactions that were changed
// in any of them. No bytes stand for a library with nothing in it. Failures throw `Error`.

namespace silt::cells {

/// Returns the same pointer if the table has those definitions already.
MaterialsPointer withSharedMaterials(const MaterialsPointer &table, const QByteArray &shared);
/// Returns the library with what has changed from one table of a level to another.
QByteArray sharedMaterialsAfter(const QByteArray &shared, const MaterialTable &before,
                                const MaterialTable &after);
/// Returns the names of a level's own materials that the library defines differently.
QStringList ownMaterialsReplacedBy(const QByteArray &shared, const MaterialsPointer &table);

} // namespace silt::cells
