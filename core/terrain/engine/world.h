#pragma once

#include "core/base/instruments.h"
#include "core/base/workers.h"
#include "core/terrain/engine/bodies.h"
#include "core/terrain/engine/dab.h"
#include "core/terrain/engine/state.h"

namespace silt::terrain {

/// Goes up with any change that gives other results for the same scene.
constexpr int engineRevision = 1;

enum class Pass { Objects, Fall, Erosion };

/// A live terrain.
class World
{
public:
    World(WorldSetup setup, const State &state, const StepOptions &options = {});

    const WorldSetup &setup() const { return m_setup; }
    Tick tick() const { return m_tick; }
    /// By the books: what it began with, and what has been added and taken since.
    const Volumes &volumes() const { return m_volumes; }
    int movingColumns() const { return m_movingColumns; }
    double awakeShare() const { return m_field.activity.awakeShare(); }

    State state();

    void step(Instruments &instruments);
    void step();
    void apply(const Dab &dab);
    void clear();
    /// Each has to be at the position that it had.
    void adopt(MaterialsPointer materials);
    void adopt(ObjectLayer objects);

private:
    void pour();

    WorldSetup m_setup;
    Simd m_simd;
    Workers m_workers;
    Tick m_tick;
    Field m_field;
    Bodies m_bodies;
    Volumes m_volumes;
    int m_movingColumns;
    std::optional<Tick> m_firstLaggingTick;
};

} // namespace silt::terrain
