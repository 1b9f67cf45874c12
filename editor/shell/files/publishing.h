#pragma once

#include "editor/shell/workspace.h"

namespace silt {

/// Returns the exports of the scene in front as a web page and as a pack, if it is one of cells.
std::vector<Exporter> publishersOf(Workspace &workspace);

} // namespace silt
