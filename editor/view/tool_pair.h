#pragma once

#include "editor/view/tool.h"

#include <functional>
#include <memory>

namespace silt {

/// Creates a tool that passes everything on to one of two. A tool that is chosen in the middle of a
/// drag takes over at its end. Picking always goes to the first.
std::unique_ptr<Tool> createToolPair(std::unique_ptr<Tool> first, std::unique_ptr<Tool> second,
                                     std::function<bool()> isFirstChosen);

} // namespace silt
