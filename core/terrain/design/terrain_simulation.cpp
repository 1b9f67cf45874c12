#include "core/terrain/design/terrain_simulation.h"

#include "core/base/packer.h"
#include "core/io/tr.h"
#include "core/terrain/design/terrain_edit.h"
#include "core/terrain/engine/world.h"

namespace silt::terrain {
namespace {

class TerrainSimulation final : public Simulation
{
public:
    TerrainSimulation(Seed seed, const StepOptions &options)
        : m_seed(seed)
        , m_options(options)
    {
    }

    void step(StepMetrics &metrics) override { m_world->step(metrics); }

    void apply(const Edit &edit) override
    {
        std::visit([this](const auto &action) { perform(action); }, TerrainEdit::of(edit).action);
    }

    SnapshotPointer snapshot() override
    {
        return std::make_shared<TerrainSnapshot>(m_world->setup(), m_world->state());
    }

    void restore(const Snapshot &snapshot) override
    {
        const TerrainSnapshot &terrain = TerrainSnapshot::of(snapshot);
        m_world = std::make_unique<World>(terrain.setup, terrain.state, m_options, m_seed);
    }

    Tick tick() const override { return m_world->tick(); }
    Amounts amounts() const override { return amountsOf(m_world->volumes(), m_world->setup()); }
    double gauge() const override { return m_world->movingColumns(); }
    double awakeShare() const override { return m_world->awakeShare(); }

private:
    void perform(const Sculpting &sculpting) { m_world->apply(sculpting.dab); }
    void perform(const Clearing & /*clearing*/) { m_world->clear(); }

    void perform(const SetupChange &setupChange)
    {
        if (setupChange.materials)
            m_world->reconfigure(setupChange.materials);
        if (setupChange.objects)
            m_world->reconfigure(*setupChange.objects);
        if (setupChange.weather)
            m_world->reconfigure(*setupChange.weather);
    }

    Seed m_seed;
    StepOptions m_options;
    std::unique_ptr<World> m_world;
};

} // namespace

Amounts amountsOf(const Volumes &volumes, const WorldSetup &setup)
{
    Amounts amounts(setup.materials->all().size());
    for (std::size_t index = 0; index < amounts.size(); ++index)
        amounts[index] = setup.cubicMetresOf(volumes.each[index]);
    return amounts;
}

QStringList TerrainSnapshot::warnings() const
{
    QStringList texts;
    if (state.delays.byWork)
        texts.append(
            Tr::tr(
                "An object was too large or too fast to keep up with its keys, first at tick %1.")
                .arg(*state.delays.byWork));
    if (state.delays.byObstacle)
        texts.append(
            Tr::tr("Rock or another object kept an object from its keys, first at tick %1.")
                .arg(*state.delays.byObstacle));
    return texts;
}

PackedSnapshot TerrainSnapshot::pack(Packer &packer) const
{
    const State rest{.tick = state.tick,
                     .liveObjects = state.liveObjects,
                     .compacted = state.compacted,
                     .movingColumns = state.movingColumns,
                     .delays = state.delays};
    return [setup = setup, rest, tiles = packer.pack(state.tiles),
            clods = packer.pack(state.clods)](Packer &owner) {
        State whole = rest;
        whole.tiles = owner.unpack<ColumnTile>(tiles);
        whole.clods = Packer::unpack(clods);
        return std::make_shared<TerrainSnapshot>(setup, std::move(whole));
    };
}

std::unique_ptr<Simulation> createTerrainSimulation(Seed seed, const StepOptions &options)
{
    return std::make_unique<TerrainSimulation>(seed, options);
}

} // namespace silt::terrain
