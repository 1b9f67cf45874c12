#include "core/cells/design/used_materials.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/cell_simulation.h"
#include "core/cells/design/material_edits.h"

namespace silt::cells {
namespace {

class NamedMaterials
{
public:
    explicit NamedMaterials(const MaterialTable &table)
        : m_table(table)
    {
    }

    const MaterialSet &set() const { return m_set; }

    void add(const std::string &id)
    {
        m_set.set(indexOf(m_table.find(id).value_or(MaterialId::Empty)));
    }

    void add(const CellLayer &layer)
    {
        std::array<bool, materialIdCount> isPainted{};
        layer.tiles.forEachTile([&](Point, const LayerTile &tile) {
            for (const MaterialId id : tile.materials())
                isPainted[indexOf(id)] = true;
        });
        for (std::size_t index = 0; index < isPainted.size(); ++index)
            m_set[index] = m_set[index] || isPainted[index];
        for (const LayerRule &rule : layer.rules.value_or(LayerRules())) {
            for (const std::optional<MaterialId> &id : {rule.ground, rule.near, rule.material})
                m_set.set(indexOf(id.value_or(MaterialId::Empty)));
        }
    }

    void add(const Settings &settings)
    {
        for (const SceneObject &object : settings.objects.objects) {
            add(object.material);
            for (const PlayerTool &tool : object.tools)
                add(tool.material);
        }
        const Puzzle puzzle = settings.level.puzzle.value_or(Puzzle());
        for (const Allowance &allowance : puzzle.allowances)
            add(allowance.material);
    }

    void add(const Run &run)
    {
        for (const TimedEdit &timed : run.take) {
            const CellEdit &edit = CellEdit::of(*timed.edit);
            if (const auto *paint = edit.as<Paint>())
                m_set.set(indexOf(paint->ink.value_or(MaterialId::Empty)));
            else if (const auto *pasting = edit.as<Pasting>())
                add(*pasting->cells);
            else if (const auto *change = edit.as<SetupChange>())
                add(change->settings);
        }
        const Amounts amounts = run.state ? run.state->amounts() : Amounts();
        for (std::size_t index = 0; index < amounts.size(); ++index)
            m_set[index] = m_set[index] || amounts[index] > 0;
    }

private:
    const MaterialTable &m_table;
    MaterialSet m_set;
};

} // namespace

MaterialSet materialsNamedIn(const Scene &scene)
{
    const WorldSetup &world = CellSetup::of(*scene.design.setup).world();
    NamedMaterials named(*world.materials);
    named.add(world.settings);
    for (const Layer &layer : scene.design.layers)
        named.add(CellLayer::of(*layer.content));
    for (const Probe &probe : scene.design.study->probes)
        named.add(probe.material.value_or(std::string()));
    for (const Goal &goal : scene.design.study->goals)
        named.add(goal.material);
    if (scene.run)
        named.add(*scene.run);
    return named.set();
}

MaterialSet withAllProducts(MaterialSet set, const MaterialTable &table)
{
    set.set(indexOf(MaterialId::Empty));
    const auto has = [&](MaterialId id) { return set[indexOf(id)]; };
    for (MaterialSet before; before != set;) {
        before = set;
        for (const MaterialId id : table.ids()) {
            if (const std::optional<Solution> &solution = table[id].solution;
                solution && has(solution->solvent) && has(solution->solute))
                set.set(indexOf(id));
            if (!has(id))
                continue;
            set.set(indexOf(table[id].parent.value_or(id)));
            for (const MaterialId product : productsOf(table[id]))
                set.set(indexOf(product));
        }
        for (Reaction reaction : table.reactions()) {
            if (!std::ranges::all_of(reaction.between, has))
                continue;
            for (const MaterialId *id : idsIn(reaction))
                set.set(indexOf(*id));
        }
    }
    return set;
}

} // namespace silt::cells
