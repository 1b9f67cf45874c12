#pragma once

#include "core/base/step_options.h"
#include "core/clouds/engine/sources.h"
#include "core/scene/setup.h"

#include <variant>

namespace silt::clouds {

struct Clearing
{
};

struct CloudEdit final : Edit
{
    /// A `WorldSetup` action is a setup change: the run continues with that setup.
    using Action = std::variant<Spray, Erasure, Clearing, WorldSetup>;

    explicit CloudEdit(Action what)
        : action(std::move(what))
    {
    }

    static const CloudEdit &of(const Edit &edit) { return dynamic_cast<const CloudEdit &>(edit); }

    bool changesSetup() const override { return std::holds_alternative<WorldSetup>(action); }

    /// Applies the edit to the particles only, so a setup change does nothing.
    void applyTo(State &state) const;

    Action action;
};

struct CloudSnapshot final : Snapshot
{
    CloudSnapshot(WorldSetup worldSetup, State worldState);

    static const CloudSnapshot &of(const Measurable &snapshot)
    {
        return dynamic_cast<const CloudSnapshot &>(snapshot);
    }

    Tick tick() const override { return state.tick; }
    Hash hash() const override { return state.hash(); }
    Amounts amounts() const override;
    std::size_t bytes() const override { return state.bytes(); }
    QStringList warnings() const override;

    Reading measure(Quantity quantity, const Zone &zone, SubstanceFilter filter) const override;
    std::optional<Place> movementSince(const Measurable &earlier) const override;
    PackedSnapshot pack(Packer &packer) const override;

    WorldSetup setup;
    State state; ///< has a group of particles for each type
};

std::unique_ptr<Simulation> createCloudSimulation(Seed seed, const StepOptions &options);

} // namespace silt::clouds
