#pragma once

#include "core/cells/design/cell_edit.h"
#include "core/cells/engine/state/state.h"
#include "core/cells/engine/world_setup.h"
#include "core/scene/setup.h"

// This adapts the cell engine to the interfaces that every kind of scene shares.

namespace silt::cells {

struct CellSnapshot final : Snapshot
{
    CellSnapshot(WorldSetup worldSetup, State worldState)
        : setup(std::move(worldSetup))
        , state(std::move(worldState))
    {
    }

    static const CellSnapshot &of(const Measurable &snapshot)
    {
        return dynamic_cast<const CellSnapshot &>(snapshot);
    }

    Tick tick() const override { return state.tick; }
    Hash hash() const override { return hashOf(state); }
    Amounts amounts() const override;
    std::size_t bytes() const override;
    QStringList warnings() const override;
    std::optional<Whereabouts> whereabouts() const override;

    Reading measure(Quantity quantity, const Zone &zone, SubstanceFilter filter) const override;
    std::optional<Place> movementSince(const Measurable &earlier) const override;
    PackedSnapshot pack(Packer &packer) const override;

    WorldSetup setup;
    State state;
};

std::unique_ptr<Simulation> createCellSimulation(const WorldSetup &setup, Seed seed,
                                                 const StepOptions &options);

} // namespace silt::cells
