#pragma once

#include "editor/cells/tools/tool_options.h"
#include "editor/widgets/actions.h"

namespace silt::cells {

/// Names the controls of the options bar that a tool may use.
enum class Control {
    Shape,
    Size,
    Density,
    Spray,
    Filled,
    Text,
    Colour,
    Replace,
    Mirror,
    Layers,
    Type
};

struct ToolSpec
{
    ToolId id = ToolId::Brush;
    ActionSpec action; ///< its hint also shows in the status bar
    std::vector<Control> controls;
    bool startsGroup = false;
};

/// Returns the tools in the order of `ToolId`.
std::vector<ToolSpec> toolList();

} // namespace silt::cells
