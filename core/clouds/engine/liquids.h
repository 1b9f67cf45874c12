#pragma once

#include "core/clouds/engine/grid.h"
#include "core/clouds/engine/substep.h"

namespace silt::clouds {

/// Weakly compressible SPH. Pressure comes from how full a place is, and not from its mass, so a
/// light liquid floats on a heavy one without a gap between them.
class Liquids
{
public:
    void apply(Substep &substep);

private:
    std::vector<Grid> m_grids;
    /// By type: how much too full it is around each particle.
    std::vector<std::vector<float>> m_excesses;
};

} // namespace silt::clouds
