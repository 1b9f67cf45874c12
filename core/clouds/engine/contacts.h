#pragma once

#include "core/clouds/engine/grid.h"
#include "core/clouds/engine/substep.h"

namespace silt::clouds {

/// Pushes apart the particles that touch, and changes their types.
class Contacts
{
public:
    void find(Substep &substep);
    /// All at once, so that two particles can change each other.
    void transform(State &state);

private:
    /// Those that the grid has been arranged for.
    void meet(TypePair pair, Substep &substep);

    Grid m_grid;
    /// By type: what each particle is about to become. Empty if none is.
    std::vector<std::vector<std::optional<TypeId>>> m_fates;
};

} // namespace silt::clouds
