#pragma once

#include "core/clouds/formats/picture/particle_look.h"
#include "core/io/progress.h"

namespace silt::clouds {

/// Returns frames in which the last leads into the first as any other leads into its next.
///
/// The run goes on for several laps, which are laid over each other. A particle that is made in the
/// first lap and later vanishes is shown for its whole life. One that lasts is shown for one lap
/// from a time of its own, and grows and shrinks at either end. Throws `Error`.
std::vector<ShownGroups> loopOf(const CloudSnapshot &start, const Timing &timing,
                                const Progress &progress);

} // namespace silt::clouds
