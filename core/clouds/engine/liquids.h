#pragma once

#include "core/clouds/engine/grid.h"
#include "core/clouds/engine/substep.h"

namespace silt::clouds {

/// Weakly compressible smoothed-particle hydrodynamics (SPH). Pressure comes from how full a place
/// is rather than from its mass, so a light liquid floats on a heavy one without a gap between
/// them.
class Liquids
{
public:
    void apply(Substep &substep);

private:
    std::vector<Grid> m_grids;
    /// How overfull the space around each particle is, indexed by type.
    std::vector<std::vector<float>> m_excesses;
};

} // namespace silt::clouds
