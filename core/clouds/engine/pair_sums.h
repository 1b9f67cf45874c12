#pragma once

#include "core/base/workers.h"
#include "core/clouds/engine/neighbour_list.h"

#include <glm/vec4.hpp>
#include <variant>

// Sums over pairs of particles. The lanes of a vector are receivers, and each meets its sources in
// one order, so a sum has the same bits for any width and any number of threads.
namespace silt::clouds {

/// Below, d leads from the receiver to the source, r is its length, and q is r over the range.
namespace terms {

/// The fourth sum counts the sources.
struct Count
{
};

/// A spring and a damper along d. A particle's value is one over the load of its contacts, or zero
/// if it has none. A pair goes by the smaller of its values, so its pushes are equal and opposite.
struct Contact
{
    float spring = 0;
    float damper = 0;
    float drag = 0; ///< a damper in every direction
};

/// A contact with Coulomb's friction across d. The fourth sum is that of the spring's pushes, and
/// the further sums are of the sources' relative velocities.
struct Grip
{
    Contact contact;
    float friction = 0;
    float maxBraking = 0; ///< the share of its slip that all of a particle's contacts may take
};

/// The force laws that depend on distance. The fourth sum is that of 1/r.
struct Attraction
{
    float inverseSquare = 0;
    float inverseFourth = 0;
    float updraught = 0;
    float cohesion = 0;
    float softening = 0;
};

/// Sums the velocities of the sources.
struct Flow
{
};

/// Adds (1 − q)³ to the fourth sum.
struct Fullness
{
};

/// Adds (1 − q²)³ to the fourth sum.
struct Density
{
};

/// Pushes the two apart by the sum of their `values`, and drags the receiver toward the source's
/// velocity. Both are weighted by (1 − q)².
struct Pressure
{
    float spring = 0;
    float damper = 0;
    float drag = 0;
};

} // namespace terms

using Term = std::variant<terms::Count, terms::Contact, terms::Grip, terms::Attraction, terms::Flow,
                          terms::Fullness, terms::Density, terms::Pressure>;
using ListedTerm = std::variant<terms::Count, terms::Contact, terms::Grip>;

class PairSummer
{
public:
    struct alignas(32) Motion
    {
        glm::vec4 place{}; ///< the fourth number is the particle's value
        glm::vec4 velocity{};
    };

    explicit PairSummer(const StepOptions &options = {});

    const Workers &workers() const { return m_workers; }
    Simd simd() const { return m_simd; }

    /// Sums a term over the sources within `range` of each receiver, and calls `take(index, sums)`
    /// with the receiver's index in its group. For a grip it calls `take(index, sums, further
    /// sums)`.
    template<typename Each, typename Take>
    void sweep(const NeighbourSearch &search, float range, const Each &term, const Take &take)
    {
        sum(search, range, term);
        const std::span origins = search.receivers().origins;
        for (const IndexRange block : search.blocks()) {
            for (std::uint32_t index = block.begin; index < block.end; ++index)
                hand<Each>(take, origins[index], index, origins.size());
        }
    }

    /// Does the same within one group, from its list. `values` is empty if the term needs none.
    template<typename Each, typename Take>
    void sweep(const NeighbourList &list, const ParticleGroup &group, std::span<const float> values,
               float range, const Each &term, const Take &take)
    {
        sum(list, group, values, range, term);
        for (std::size_t index = 0, count = group.size(); index < count; ++index)
            hand<Each>(take, index, index, count);
    }

private:
    template<typename Each>
    void hand(const auto &take, std::size_t origin, std::size_t index, std::size_t count) const
    {
        if constexpr (std::is_same_v<Each, terms::Grip>)
            take(origin, m_sums[index], m_sums[count + index]);
        else
            take(origin, m_sums[index]);
    }

    void sum(const NeighbourList &list, const ParticleGroup &group, std::span<const float> values,
             float range, const ListedTerm &term);
    void sum(const NeighbourSearch &search, float range, const Term &term);

    Workers m_workers;
    Simd m_simd;
    std::vector<glm::vec4> m_sums;
    std::vector<Motion> m_motions;
};

} // namespace silt::clouds
