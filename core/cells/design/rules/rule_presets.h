#pragma once

#include "core/cells/design/rules/layer_rule.h"
#include "core/cells/engine/materials/material_table.h"

namespace silt::cells {

// Each makes do with the materials that the scene has.

/// Greens the soil that faces the sky, and puts blades on it.
LayerRules grassRules(const MaterialTable &materials);
/// Greens any ground near water, in patches.
LayerRules mossRules(const MaterialTable &materials);
/// Hangs spikes from ceilings of rock.
LayerRules stalactiteRules(const MaterialTable &materials);

} // namespace silt::cells
