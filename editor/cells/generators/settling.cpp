#include "editor/cells/generators/settling.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/cell_simulation.h"
#include "editor/cells/generators/settled_layers.h"

namespace silt::cells {
namespace {

Design designToSettle(Design design)
{
    const CellSetup &setup = CellSetup::of(*design.setup);
    ObjectLayer layer = setup.world().settings.objects;
    std::vector<SceneObject> kept = layer.gatesAt(0);
    std::ranges::copy_if(layer.objects, std::back_inserter(kept), &SceneObject::isJoint);
    for (SceneObject &object : kept) {
        object.inputs.clear();
        object.opens = std::numeric_limits<int>::max();
        if (object.motor)
            object.motor = 0;
    }
    layer.objects = std::move(kept);
    WorldSetup world = setup.world();
    world.settings.objects = std::move(layer);
    world.settings.level = {};
    design.setup = std::make_shared<CellSetup>(std::move(world));
    // Their rules make them again from the result.
    for (Layer &each : design.layers)
        each.isReference = each.isReference || each.content->hasRules();
    return design;
}

} // namespace

Settled settled(const Draft &draft, Tick limit, const Progress &progress)
{
    const Design design = designToSettle(draft.design);
    const SnapshotPointer start = design.compose();
    const std::unique_ptr<Simulation> world = design.setup->createSimulation(design.seed, {});
    world->restore(*start);
    Settled result;
    SnapshotPointer latest = start;
    StepMetrics metrics;
    while (!result.isAtRest && result.ticks < limit) {
        for (int tick = 0; tick < Goal::restTicks; ++tick, ++result.ticks) {
            progress.report(static_cast<double>(result.ticks) / static_cast<double>(limit));
            world->step(metrics);
        }
        const SnapshotPointer earlier = std::exchange(latest, world->snapshot());
        result.isAtRest = !latest->movementSince(*earlier);
    }
    if (latest->movementSince(*start))
        result.draft =
            withLayersSettled(draft, CellSnapshot::of(*start), CellSnapshot::of(*latest));
    return result;
}

} // namespace silt::cells
