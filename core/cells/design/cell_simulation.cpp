#include "core/cells/design/cell_simulation.h"

#include "core/cells/engine/world.h"

namespace silt::cells {
namespace {

Amounts toAmounts(const Counts &counts, const MaterialTable &materials)
{
    Amounts amounts(materials.materials().size() + 1);
    for (std::size_t index = 0; index < amounts.size(); ++index)
        amounts[index] = static_cast<double>(counts[index]);
    return amounts;
}

class CellSimulation final : public Simulation
{
public:
    CellSimulation(const WorldSetup &setup, Seed seed, const StepOptions &options)
        : m_setup(setup)
        , m_world(setup, seed, options)
    {
    }

    void step() override { m_world.step(); }
    void apply(const Edit &edit) override { m_world.paint(CellEdit::of(edit).paint); }
    SnapshotPointer snapshot() override
    {
        return std::make_shared<CellSnapshot>(m_setup, m_world.capture());
    }
    void restore(const Snapshot &snapshot) override
    {
        m_world.restore(CellSnapshot::of(snapshot).state);
    }

    Tick tick() const override { return m_world.tick(); }
    Amounts amounts() const override { return toAmounts(m_world.counts(), *m_setup.materials); }
    double awakeShare() const override { return m_world.awakeShare(); }

private:
    WorldSetup m_setup;
    World m_world;
};

} // namespace

Amounts CellSnapshot::amounts() const
{
    Counts counts = countCells(state.tiles);
    addFlyers(counts, state.flyers);
    return toAmounts(counts, *setup.materials);
}

std::size_t CellSnapshot::bytes() const
{
    std::size_t total = sizeof(*this) + state.flyers.size() * sizeof(Flyer);
    state.tiles.forEachTile([&](Point, const CellTile &tile) { total += tile.bytes().size(); });
    return total;
}

std::unique_ptr<Simulation> createCellSimulation(const WorldSetup &setup, Seed seed,
                                                 const StepOptions &options)
{
    return std::make_unique<CellSimulation>(setup, seed, options);
}

} // namespace silt::cells
