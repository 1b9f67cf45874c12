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
    /// A setup is one to go on with.
    using Action = std::variant<Spray, Erasure, Clearing, WorldSetup>;

    explicit CloudEdit(Action what)
        : action(std::move(what))
    {
    }

    static const CloudEdit &of(const Edit &edit) { return dynamic_cast<const CloudEdit &>(edit); }

    bool changesSetup() const override { return std::holds_alternative<WorldSetup>(action); }

    /// To particles alone, so a setup does nothing.
    void applyTo(State &state) const;

    Action action;
};

struct CloudSnapshot final : Snapshot
{
    CloudSnapshot(WorldSetup worldSetup, State worldState);

    static const CloudSnapshot &of(const Snapshot &snapshot)
    {
        return dynamic_cast<const CloudSnapshot &>(snapshot);
    }

    Tick tick() const override { return state.tick; }
    Hash hash() const override { return state.hash(); }
    Amounts amounts() const override;
    std::size_t bytes() const override { return state.bytes(); }
    QStringList warnings() const override;

    Reading measure(Quantity quantity, const Zone &zone, SubstanceFilter filter) const override;
    std::optional<Place> movementSince(const Snapshot &earlier) const override;
    PackedSnapshot pack(Packer &packer) const override;

    WorldSetup setup;
    State state; ///< with a swarm for each type
};

std::unique_ptr<Simulation> createCloudSimulation(Seed seed, const StepOptions &options);

} // namespace silt::clouds
