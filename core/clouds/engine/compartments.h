#pragma once

#include "core/clouds/engine/substep.h"

namespace silt::clouds {

/// Gives the particles with gaps opened between the room's compartments. A search for neighbours
/// within the gap's width then finds none in another compartment.
class Compartments
{
public:
    /// Forgets the last places. With a gap of 0, or only one compartment, nothing is moved.
    void open(const Substep &substep, float gap);
    const ParticleGroup &operator[](TypeId type);

private:
    const Substep *m_substep = nullptr;
    float m_gap = 0;
    std::vector<ParticleGroup> m_groups;
    std::vector<bool> m_isMoved;
};

} // namespace silt::clouds
