#pragma once

#include "core/clouds/engine/compartments.h"
#include "core/clouds/engine/grid.h"
#include "core/clouds/engine/substep.h"

namespace silt::clouds {

/// Pushes apart the particles that touch, and changes their types.
class Contacts
{
public:
    void find(Substep &substep);
    /// Holds each grain back toward the velocity of those that it touches, as far as its friction
    /// allows. It has to come after every other kick, so that a grain at rest stays exactly so.
    void brake(Substep &substep);
    /// Applies all changes of type at once, so that two particles can change each other.
    void transform(State &state);

private:
    /// The sums over a particle's contacts that have friction.
    struct Grip
    {
        glm::vec3 slip{};
        float touching = 0;
        float hold = 0; ///< the most speed that friction can take
    };

    /// Grains with friction come to rest among the same neighbours, so a type's contacts with
    /// itself are listed. Returns null for other pairs, and for a crowd.
    const NeighbourList *listFor(TypePair pair, const Substep &substep);
    /// Handles the contacts of a pair of types. Without a list, the grid must already be arranged
    /// for that pair.
    void collide(TypePair pair, const NeighbourList *list, Substep &substep);

    Compartments m_compartments;
    Grid m_grid;
    std::vector<NeighbourList> m_lists; ///< indexed by type
    // These two are indexed by type, and a list is empty if it is not needed.
    std::vector<std::vector<Grip>> m_grips;
    std::vector<std::vector<float>> m_touching;
    /// The type that each particle is about to become, indexed by its present type. A list is empty
    /// if none of its particles changes.
    std::vector<std::vector<std::optional<TypeId>>> m_fates;
};

} // namespace silt::clouds
