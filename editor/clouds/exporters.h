#pragma once

#include "editor/clouds/cloud_tool_context.h"
#include "editor/view/kind_editor.h"

namespace silt::clouds {

std::vector<Exporter> exportersOf(CloudToolContext &context);

} // namespace silt::clouds
