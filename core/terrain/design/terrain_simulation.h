#pragma once

#include "core/base/random.h"
#include "core/base/step_options.h"
#include "core/scene/simulation.h"
#include "core/terrain/engine/state.h"

namespace silt::terrain {

/// Returns the volume of each of the setup's materials, in cubic metres.
Amounts amountsOf(const Volumes &volumes, const WorldSetup &setup);

struct TerrainSnapshot final : Snapshot
{
    TerrainSnapshot(WorldSetup worldSetup, State worldState)
        : setup(std::move(worldSetup))
        , state(std::move(worldState))
    {
    }

    static const TerrainSnapshot &of(const Measurable &snapshot)
    {
        return dynamic_cast<const TerrainSnapshot &>(snapshot);
    }

    Tick tick() const override { return state.tick; }
    Hash hash() const override { return state.hash(); }
    Amounts amounts() const override { return amountsOf(state.volumes(), setup); }
    std::size_t bytes() const override { return state.bytes(); }
    QStringList warnings() const override;

    Reading measure(Quantity quantity, const Zone &zone, SubstanceFilter filter) const override;
    std::optional<Place> movementSince(const Measurable &earlier) const override;
    PackedSnapshot pack(Packer &packer) const override;

    WorldSetup setup;
    State state;
};

std::unique_ptr<Simulation> createTerrainSimulation(Seed seed, const StepOptions &options);

} // namespace silt::terrain
