#pragma once

#include "core/clouds/engine/grid.h"
#include "core/clouds/engine/substep.h"
#include "core/clouds/engine/tree.h"

namespace silt::clouds {

/// Applies the force laws. It keeps nothing but memory from one substep to the next.
class Forces
{
public:
    void apply(Substep &substep);

private:
    /// The laws of a relation that have one range.
    void applyWithin(std::optional<double> range, TypePair pair, const Relation &relation,
                     Substep &substep);
    const Pairing &pairingOf(const Swarm &receivers, const Swarm &sources,
                             std::optional<double> range, Simd simd);

    Grid m_grid;
    Tree m_tree;
};

} // namespace silt::clouds
