#include "core/clouds/design/cloud_simulation.h"

#include "core/base/packer.h"
#include "core/clouds/engine/world.h"
#include "core/io/tr.h"

namespace silt::clouds {
namespace {

Amounts countsOf(const State &state)
{
    Amounts counts(state.groups.size());
    std::ranges::transform(state.groups, counts.begin(), &ParticleGroup::size);
    return counts;
}

class CloudSimulation final : public Simulation
{
public:
    CloudSimulation(Seed seed, const StepOptions &options)
        : m_seed(seed)
        , m_options(options)
    {
    }

    void step(StepMetrics &metrics) override { m_world->step(metrics); }

    void apply(const Edit &edit) override
    {
        const CloudEdit &own = CloudEdit::of(edit);
        if (const auto *setup = std::get_if<WorldSetup>(&own.action))
            m_world->reconfigure(*setup);
        else
            m_world->change([&](State &state) { own.applyTo(state); });
    }

    SnapshotPointer snapshot() override
    {
        return std::make_shared<CloudSnapshot>(m_world->setup(), m_world->state());
    }

    void restore(const Snapshot &snapshot) override
    {
        const CloudSnapshot &clouds = CloudSnapshot::of(snapshot);
        State state = clouds.state;
        state.seed = m_seed;
        m_world = std::make_unique<World>(clouds.setup, std::move(state), m_options);
    }

    Tick tick() const override { return m_world->state().tick; }
    Amounts amounts() const override { return countsOf(m_world->state()); }
    double gauge() const override { return m_world->state().kineticEnergy(m_world->setup()); }
    double awakeShare() const override { return m_world->awakeShare(); }

private:
    Seed m_seed;
    StepOptions m_options;
    std::unique_ptr<World> m_world;
};

} // namespace

void CloudEdit::applyTo(State &state) const
{
    if (const auto *spray = std::get_if<Spray>(&action))
        spray->applyTo(state);
    else if (const auto *erasure = std::get_if<Erasure>(&action))
        erasure->applyTo(state);
    else if (std::holds_alternative<Clearing>(action))
        state.groups.clear();
}

CloudSnapshot::CloudSnapshot(WorldSetup worldSetup, State worldState)
    : setup(std::move(worldSetup))
    , state(std::move(worldState))
{
    state.groups.resize(setup.types.size());
}

Amounts CloudSnapshot::amounts() const
{
    return countsOf(state);
}

PackedSnapshot CloudSnapshot::pack(Packer &packer) const
{
    // Each attribute is packed separately, as similar values compress best together.
    std::vector<Packed<std::byte>> arrays;
    for (const ParticleGroup &group : state.groups) {
        ParticleGroup::forEachArray(group, [&](const char *, const auto &array) {
            const std::span bytes = std::as_bytes(std::span(array));
            arrays.push_back(packer.pack(std::vector(bytes.begin(), bytes.end())));
        });
    }
    const State rest{state.tick, state.seed, {}, state.nextId, state.limitsReached};
    return [setup = setup, rest, arrays](Packer &) {
        const auto whole = std::make_shared<CloudSnapshot>(setup, rest);
        for (auto next = arrays.begin(); ParticleGroup & group : whole->state.groups) {
            ParticleGroup::forEachArray(group, [&](const char *, auto &array) {
                const std::vector<std::byte> bytes = Packer::unpack(*next++);
                array.resize(bytes.size() / sizeof(array[0]));
                std::ranges::copy(bytes, std::as_writable_bytes(std::span(array)).begin());
            });
        }
        return SnapshotPointer(whole);
    };
}

QStringList CloudSnapshot::warnings() const
{
    QStringList texts;
    const auto add = [&](Limit limit, const auto &textOf) {
        if (const std::optional<Tick> first = state.limitsReached[static_cast<std::size_t>(limit)])
            texts.append(textOf().arg(*first));
    };
    add(Limit::Speed,
        [] { return Tr::tr("Particles were held to the scene's top speed, first at tick %1."); });
    add(Limit::Crowd, [] {
        return Tr::tr(
            "Particles were too crowded to feel all that they touched, first at tick %1.");
    });
    add(Limit::Count, [] {
        return Tr::tr(
            "New particles were left out, first at tick %1, as a scene holds a million at most.");
    });
    return texts;
}

std::unique_ptr<Simulation> createCloudSimulation(Seed seed, const StepOptions &options)
{
    return std::make_unique<CloudSimulation>(seed, options);
}

} // namespace silt::clouds
