#pragma once

#include "editor/cells/tools/tool_options.h"
#include "editor/widgets/actions.h"

namespace silt::cells {

/// The controls that a tool has a use for.
enum class Control { Shape, Size, Density, Spray, Filled, Text, Tint, Rainbow, Replace, Mirror };

struct ToolSpec
{
    ToolId id = ToolId::Brush;
    ActionSpec action; ///< its hint is for the status bar too
    std::vector<Control> controls;
    bool startsGroup = false;
};

/// In the order of `ToolId`.
std::vector<ToolSpec> toolList();

} // namespace silt::cells
