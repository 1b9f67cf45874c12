#pragma once

#include "core/cells/engine/materials/material_table.h"

namespace silt::cells {

/// One way in which cells turn into others, worked out from a table's data.
struct MaterialChange
{
    enum class Cause { Heat, Cold, Fire, Age, Decay, Breaking, Spark, Dissolving, Contact };

    /// One cell and what it becomes. Either may be empty.
    struct Step
    {
        MaterialId from = MaterialId::Empty;
        MaterialId to = MaterialId::Empty;
        double used = 1;
        double made = 1; ///< on average
    };

    Cause cause = Cause::Contact;
    std::vector<Step> steps;
    Celsius at = 0; ///< for heat and cold

    bool uses(MaterialId id) const { return std::ranges::count(steps, id, &Step::from) > 0; }
};

/// Emitting and cloning are left out, as they are meant to make matter.
std::vector<MaterialChange> changesIn(const MaterialTable &table);

} // namespace silt::cells
