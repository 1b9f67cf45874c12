#pragma once

#include "core/base/step_metrics.h"
#include "core/clouds/engine/contacts.h"
#include "core/clouds/engine/forces.h"
#include "core/clouds/engine/liquids.h"
#include "core/clouds/engine/sources.h"

namespace silt::clouds {

/// Goes up with any change that gives other results for the same scene.
constexpr int engineRevision = 3;

/// Adds the particles of the clouds among a setup's objects, from index `first` on.
void addClouds(const WorldSetup &setup, std::size_t first, State &state);

enum class Pass { Contacts, Forces, Liquids, Motion, Changes };

/// A live world of particles.
class World
{
public:
    World(WorldSetup setup, State state, const StepOptions &options = {});

    const WorldSetup &setup() const { return m_setup; }
    const State &state() const { return m_state; }
    /// Returns the fraction of the particles that the last tick had to move.
    double awakeShare() const { return m_awakeShare; }

    void step(StepMetrics &metrics);
    void step();
    void change(const std::function<void(State &)> &edit);
    /// Existing types must keep their indices. A cloud appended to the objects adds its particles
    /// at once.
    void reconfigure(WorldSetup setup);

private:
    /// Whether a type that nothing pushes can be left where it is.
    bool isAtRest(TypeId type) const;
    void age();

    WorldSetup m_setup;
    State m_state;
    PairSummer m_summer;
    Contacts m_contacts;
    Forces m_forces;
    Liquids m_liquids;
    double m_awakeShare = 0;
};

} // namespace silt::clouds
