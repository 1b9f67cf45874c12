#pragma once

#include "core/clouds/formats/picture/instances.h"
#include "core/io/progress.h"

namespace silt::clouds {

/// The frames of an effect, ready to be drawn from any side. They are made when they are first
/// needed, and kept if they are not too large. One thread may use it at a time.
class Footage
{
public:
    Footage(CloudSnapshot start, const Timing &timing, Style style);

    const WorldSetup &setup() const { return m_start.setup; }
    const Timing &timing() const { return m_timing; }

    /// Calls `visit(drawing)` for each frame in turn. Throws `Error`.
    void forEach(const Progress &progress, const std::function<void(const Drawing &)> &visit);

private:
    CloudSnapshot m_start;
    Timing m_timing;
    Style m_style;
    std::vector<Drawing> m_kept; ///< all frames or none
};

} // namespace silt::clouds
