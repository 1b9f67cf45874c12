#pragma once

#include "core/base/random.h"
#include "core/base/step_metrics.h"
#include "core/base/workers.h"
#include "core/terrain/engine/dab.h"
#include "core/terrain/engine/live_objects.h"
#include "core/terrain/engine/state.h"

namespace silt::terrain {

/// Goes up with any change that gives other results for the same scene.
constexpr int engineRevision = 2;

enum class Pass { Objects, Fall, Erosion, Weather };

/// A live terrain.
class World
{
public:
    World(WorldSetup setup, const State &state, const StepOptions &options = {}, Seed seed = {});

    const WorldSetup &setup() const { return m_setup; }
    Tick tick() const { return m_tick; }
    /// Returns running totals, not a recount: the starting volumes, plus what has been added and
    /// minus what has been taken.
    const Volumes &volumes() const { return m_volumes; }
    int movingColumns() const { return m_movingColumns; }
    double awakeShare() const { return m_live.activity.awakeShare(); }

    State state();

    void step(StepMetrics &metrics);
    void step();
    void apply(const Dab &dab);
    void clear();
    /// Existing materials must keep their indices.
    void reconfigure(MaterialsPointer materials);
    void reconfigure(ObjectLayer objects);
    void reconfigure(const Weather &weather) { m_setup.weather = weather; }

private:
    void pour();
    void weather();

    WorldSetup m_setup;
    Seed m_seed;
    Simd m_simd;
    Workers m_workers;
    Tick m_tick;
    LiveState m_live;
    LiveObjects m_liveObjects;
    Volumes m_volumes;
    int m_movingColumns;
    Delays m_delays;
};

} // namespace silt::terrain
