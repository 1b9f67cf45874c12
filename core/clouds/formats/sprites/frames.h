#pragma once

#include "core/clouds/design/cloud_simulation.h"
#include "core/io/progress.h"

namespace silt::clouds {

/// Plays on from a world, and calls `visit(number, world)` for each of `count` frames.
void forEachFrame(const CloudSnapshot &start, const Timing &timing, int count,
                  const Progress &progress,
                  const std::function<void(int, const CloudSnapshot &)> &visit);

} // namespace silt::clouds
