#pragma once

#include "core/cells/engine/materials/material_table.h"
#include "core/scene/scene.h"

namespace silt::cells {

using MaterialSet = std::bitset<materialIdCount>;

/// Returns those that the scene's layers, objects, study and run name.
MaterialSet materialsNamedIn(const Scene &scene);
/// Adds all that those materials inherit from, and can make alone or with each other.
MaterialSet withAllProducts(MaterialSet set, const MaterialTable &table);

} // namespace silt::cells
