#pragma once

#include "core/base/tick.h"

#include <optional>

namespace silt::cells {

/// The first tick at which a run went past each of the engine's limits. This is only for warnings,
/// and is neither hashed nor saved.
struct Overruns
{
    std::optional<Tick> blasts;
    std::optional<Tick> bodyCount;
    std::optional<Tick> bodySize;
};

} // namespace silt::cells
