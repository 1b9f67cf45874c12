#pragma once

#include "core/cells/engine/material_table.h"

#include <QString>

// What a user can do to a table of materials. Each returns a new table, or throws `Error`.

namespace silt::cells {

/// A material without the properties that its phase and its role have no use for.
Material normalised(Material material);

/// Why the properties of a material do not go together, if they do not.
std::optional<QString> faultOf(const Material &material);

/// An heir whose parent has changed. It follows in every property in which the two agreed.
Material following(Material heir, const Material &before, const Material &after);

/// Its heirs follow.
MaterialsPointer withChanged(const MaterialTable &table, MaterialId id, const Material &material);

// These three put the new material last, with an id made from its name.

MaterialsPointer withNew(const MaterialTable &table, const QString &name);
/// An independent copy, with copies of the reactions.
MaterialsPointer withDuplicate(const MaterialTable &table, MaterialId id, const QString &name);
MaterialsPointer withHeir(const MaterialTable &table, MaterialId id, const QString &name);

MaterialsPointer withReactions(const MaterialTable &table, std::vector<Reaction> reactions);

/// Drops a material with its reactions. Whatever turned into it now leaves nothing.
MaterialsPointer without(const MaterialTable &table, MaterialId removed);
/// What an id becomes when a material is dropped.
MaterialId idWithout(MaterialId id, MaterialId removed);

/// The materials that one can turn into or give off without a partner.
std::vector<MaterialId> productsOf(Material material);

} // namespace silt::cells
