#include "core/clouds/engine/compartments.h"

namespace silt::clouds {

void Compartments::open(const Substep &substep, float gap)
{
    m_substep = &substep;
    m_gap = substep.setup.settings.compartments > 1 ? gap : 0;
    m_groups.resize(substep.state.groups.size());
    m_isMoved.assign(m_groups.size(), false);
}

const ParticleGroup &Compartments::operator[](TypeId type)
{
    if (m_gap == 0)
        return (*m_substep)[type];
    ParticleGroup &group = m_groups[indexOf(type)];
    if (m_isMoved[indexOf(type)])
        return group;
    m_isMoved[indexOf(type)] = true;
    group = (*m_substep)[type];
    const Settings &settings = m_substep->setup.settings;
    const auto count = static_cast<float>(settings.compartments);
    for (int axis = 0;
         std::vector<float> * places : {&group.places.x, &group.places.y, &group.places.z}) {
        const auto perMetre = static_cast<float>(count / settings.size[axis++]);
        for (const float gap = m_gap; float &place : *places) {
            const float along = std::min(std::max(place * perMetre + count / 2, 0.F), count - 1);
            place += gap * static_cast<float>(static_cast<int>(along));
        }
    }
    return group;
}

} // namespace silt::clouds
