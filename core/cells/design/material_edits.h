#pragma once

#include "core/cells/engine/materials/material_table.h"

#include <QString>

// These are the edits that a user can make to a table of materials. Each returns a new table, or
// throws `Error`.

namespace silt::cells {

/// Returns the material without the properties that its phase and its role have no use for.
Material normalised(Material material);

/// Returns why the properties of a material conflict, or nothing if they do not.
std::optional<QString> faultOf(const Material &material);

/// Updates an heir whose parent has changed from `before` to `after`. The heir takes the new value
/// of every property in which it agreed with its parent.
Material withParentChanged(Material heir, const Material &before, const Material &after);

/// Replaces a material, and updates its heirs as `withParentChanged()` does.
MaterialsPointer withChanged(const MaterialTable &table, MaterialId id, const Material &material);

// These three put the new material last, with an id made from its name.

MaterialsPointer withNew(const MaterialTable &table, const QString &name);
/// Adds an independent copy of a material, with copies of its reactions.
MaterialsPointer withDuplicate(const MaterialTable &table, MaterialId id, const QString &name);
MaterialsPointer withHeir(const MaterialTable &table, MaterialId id, const QString &name);

MaterialsPointer withReactions(const MaterialTable &table, std::vector<Reaction> reactions);

/// Drops a material with its reactions. Whatever turned into it now leaves nothing.
MaterialsPointer without(const MaterialTable &table, MaterialId removed);
/// Returns what an id becomes when a material is dropped.
MaterialId idWithout(MaterialId id, MaterialId removed);

/// Returns each place in a reaction that names a material.
std::vector<MaterialId *> idsIn(Reaction &reaction);

/// Returns the materials that a material can turn into or give off without a reaction partner.
std::vector<MaterialId> productsOf(Material material);

} // namespace silt::cells
