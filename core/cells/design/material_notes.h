#pragma once

#include "core/cells/engine/materials/material_table.h"

#include <QStringList>

namespace silt::cells {

/// Returns a line for each thing that a material reacts with or becomes.
QStringList notesOn(MaterialId id, const MaterialTable &table);

/// Spells out a cycle of a material that makes or loses matter, or is empty if there is none.
QString imbalanceOf(MaterialId id, const MaterialTable &table);

} // namespace silt::cells
