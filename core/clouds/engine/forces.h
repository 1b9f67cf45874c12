#pragma once

#include "core/clouds/engine/compartments.h"
#include "core/clouds/engine/grid.h"
#include "core/clouds/engine/substep.h"
#include "core/clouds/engine/tree.h"

namespace silt::clouds {

/// Applies the force laws. It keeps no state between substeps, only allocated memory.
class Forces
{
public:
    void apply(Substep &substep);

private:
    /// Applies those laws of a relation whose range is `range`.
    void applyWithin(std::optional<double> range, TypePair pair, const Relation &relation,
                     Substep &substep);
    const NeighbourSearch &searchFor(const ParticleGroup &receivers, const ParticleGroup &sources,
                                     std::optional<double> range, Simd simd);

    Compartments m_compartments;
    Grid m_grid;
    Tree m_tree;
};

} // namespace silt::clouds
