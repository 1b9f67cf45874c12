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
        float hold = 0; ///< the most speed that friction can take
    };

    /// The contacts that one type has with another.
    struct Search
    {
        /// A type's contacts with itself are listed while it is slow and not crowded.
        bool isListed = false;
        NeighbourList list;
        Grid grid;
        std::vector<float> counts;
    };

    void count(TypePair pair, Substep &substep);
    void noteFates(TypePair pair, const WorldSetup &setup);
    /// Gives each particle of `pair.on` its value for `terms::Contact`.
    void findValues(TypePair pair, const Substep &substep, std::vector<float> &values) const;
    void push(TypePair pair, Substep &substep);

    Compartments m_compartments;
    std::map<TypePair, Search> m_searches;
    std::vector<float> m_values;
    std::vector<float> m_sourceValues;
    // These are indexed by type, and a list is empty if it is not needed.
    std::vector<std::vector<Grip>> m_grips;
    std::vector<std::vector<float>> m_gripCounts;
    std::vector<std::vector<float>> m_pushCounts;
    /// The type that each particle is about to become, indexed by its present type. A list is empty
    /// if none of its particles changes.
    std::vector<std::vector<std::optional<TypeId>>> m_fates;
};

} // namespace silt::clouds
