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
    /// Stops the grains that lie on firm ground, as far as their friction allows. It has to come
    /// after every other kick, so that a grain at rest stays exactly so.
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

    /// Adds the contacts of a pair of types to the loads, and notes the changes that they cause.
    void count(TypePair pair, Substep &substep);
    void findValues(const Substep &substep);
    void push(TypePair pair, Substep &substep);
    /// Sums a term over a type's list if the pair has one, and over a grid otherwise.
    void sweep(TypePair pair, Substep &substep, const auto &term, const auto &take);
    bool isListed(TypePair pair) const
    {
        return pair.on == pair.from && m_isListed[indexOf(pair.on)];
    }

    Compartments m_compartments;
    Grid m_grid;
    std::optional<TypePair> m_pairInGrid;
    std::vector<TypePair> m_pushedPairs; ///< only those with a contact
    std::vector<float> m_counts;
    std::vector<float> m_unlimitedValues;
    // These are indexed by type, and a list is empty if it is not needed.
    std::vector<NeighbourList> m_lists;
    std::vector<bool> m_isListed;
    std::vector<std::vector<Grip>> m_grips;
    /// The stiffness of all of a particle's contacts. One contact with its like counts as one.
    std::vector<std::vector<float>> m_loads;
    std::vector<std::vector<float>> m_values; ///< see `terms::Contact`
    /// The type that each particle is about to become, indexed by its present type. A list is empty
    /// if none of its particles changes.
    std::vector<std::vector<std::optional<TypeId>>> m_fates;
};

} // namespace silt::clouds
