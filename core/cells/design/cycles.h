#pragma once

#include "core/cells/design/material_changes.h"

namespace silt::cells {

/// Changes that lead back to what they began with, and use up nothing else.
struct Cycle
{
    std::vector<MaterialChange> changes;
    bool isBalanced = true; ///< whether it ends with as much of each material as it began with
};

/// Returns the closed cycles of up to eight changes. Those from the same start come shortest first.
std::vector<Cycle> closedCyclesIn(const MaterialTable &table);

} // namespace silt::cells
