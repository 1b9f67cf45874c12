#pragma once

#include "core/clouds/engine/pair_sums.h"
#include "core/clouds/engine/solid.h"
#include "core/clouds/engine/state.h"

#include <algorithm>

namespace silt::clouds {

/// What the passes of a substep share.
struct Substep
{
    const WorldSetup &setup;
    State &state;
    PairSummer &summer;
    double seconds = 0;
    std::vector<Solid> solids;
    /// What is about to be added to each particle's velocity, indexed by type. The list is empty
    /// for a type that nothing acts on.
    std::vector<std::vector<glm::vec3>> kicks;
    /// The part of the kicks that comes from turbulence, and from forces other than cohesion.
    std::vector<std::vector<glm::vec3>> fieldKicks;

    const ParticleGroup &operator[](TypeId type) const { return state.groups[indexOf(type)]; }
    bool haveParticles(TypePair pair) const
    {
        return (*this)[pair.on].size() > 0 && (*this)[pair.from].size() > 0;
    }

    /// Returns what gravity and a type's own force add to a velocity.
    glm::vec3 steadyKickOf(TypeId type) const
    {
        return (setup[type].force / setup[type].mass - glm::dvec3(0, setup.settings.gravity, 0))
               * seconds;
    }

    std::span<glm::vec3> kicksOf(TypeId type)
    {
        kicks[indexOf(type)].resize((*this)[type].size());
        return kicks[indexOf(type)];
    }

    /// Counts what `addKicks()` gives a type among its `fieldKicks`.
    template<typename Add>
    void applyField(TypeId type, const Add &addKicks)
    {
        const std::span<const glm::vec3> all = kicksOf(type);
        std::vector<glm::vec3> &field = fieldKicks[indexOf(type)];
        field.resize(all.size());
        std::ranges::transform(field, all, field.begin(), std::minus());
        addKicks();
        std::ranges::transform(field, all, field.begin(), std::plus());
    }
};

} // namespace silt::clouds
