#pragma once

#include "core/run/history.h"
#include "core/scene/simulation.h"

#include <chrono>
#include <optional>

namespace silt {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// What a run looks like at one tick.
struct Frame
{
    SnapshotPointer world;
    /// The amounts over the run so far.
    std::vector<Sample> amounts;
    /// Likewise, with one value a sample.
    std::vector<Sample> gauge;
    /// The mean over the ticks played since the frame before, if there were any.
    std::optional<Milliseconds> tickTime;
    /// Where a replay is heading, if this frame is only on the way there.
    std::optional<Tick> seekingTo;
};

} // namespace silt
