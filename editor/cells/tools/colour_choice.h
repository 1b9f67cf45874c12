#pragma once

#include "editor/cells/tools/tool_options.h"

class QMenu;
class QWidget;

namespace silt::cells {

/// Returns the button that shows the colour of paint and offers others. Its commands also go into
/// `menu`.
QWidget *createColourChoice(ToolOptions &options, QMenu &menu);

} // namespace silt::cells
