#pragma once

#include "core/cells/design/rules/rule_sources.h"

namespace silt::cells {

/// Returns where the rules' cells can change if the sources do in a box, not counting what that
/// hides from the sky.
Box influenceOf(const Box &box, const LayerRules &rules);

/// Returns what the rules put into a box of the world. A cell gets the same, whatever the box.
BoxOf<LayerCell> grownIn(const Box &box, const LayerRules &rules, const RuleSources &sources);

} // namespace silt::cells
