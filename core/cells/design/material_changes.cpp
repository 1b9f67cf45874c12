#include "core/cells/design/material_changes.h"

namespace silt::cells {
namespace {

using Cause = MaterialChange::Cause;

void addChangesOf(MaterialId id, const Material &material, std::vector<MaterialChange> &changes)
{
    for (const auto &[cause, change] :
         {std::pair(Cause::Heat, material.whenHot), {Cause::Cold, material.whenCold}}) {
        if (change)
            changes.push_back(
                {cause, {{id, change->into}, {MaterialId::Empty, change->releases}}, change->at});
    }
    const auto add = [&](Cause cause, Remains remains) {
        changes.push_back({cause, {{id, remains.material, 1, remains.chance}}});
    };
    if (material.burns)
        add(Cause::Fire, material.burns->leaves);
    if (material.lifetime)
        add(Cause::Age, material.lifetime->leaves);
    if (material.decays)
        add(Cause::Decay, {material.decays->into});
    if (material.breaks)
        add(Cause::Breaking, {material.breaks->into});
    if (material.electric && material.electric->turnsInto.material != MaterialId::Empty)
        add(Cause::Spark, {material.electric->turnsInto.material});
    if (const std::optional<Solution> &solution = material.solution)
        changes.push_back({Cause::Dissolving,
                           {{solution->solute, MaterialId::Empty, solution->saturation},
                            {solution->solvent, id}}});
}

} // namespace

std::vector<MaterialChange> changesIn(const MaterialTable &table)
{
    std::vector<MaterialChange> changes;
    for (const MaterialId id : table.ids()) {
        addChangesOf(id, table[id], changes);
        for (const Reaction &reaction : table.reactionsOf(id)) {
            if (reaction.chance > 0)
                changes.push_back({Cause::Contact,
                                   {{reaction.between[0], reaction.gives[0]},
                                    {reaction.between[1], reaction.gives[1]}}});
        }
    }
    return changes;
}

} // namespace silt::cells
