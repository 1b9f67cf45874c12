#pragma once

#include "core/clouds/engine/grid.h"
#include "core/clouds/engine/substep.h"

namespace silt::clouds {

/// Pushes apart the particles that touch, and changes their types.
class Contacts
{
public:
    void find(Substep &substep);
    /// Applies all changes of type at once, so that two particles can change each other.
    void transform(State &state);

private:
    /// Handles the contacts of a pair of types. The grid must already be arranged for that pair.
    void collide(TypePair pair, Substep &substep);

    Grid m_grid;
    /// The type that each particle is about to become, indexed by its present type. A list is empty
    /// if none of its particles changes.
    std::vector<std::vector<std::optional<TypeId>>> m_fates;
};

} // namespace silt::clouds
