#include "core/cells/engine/reconfigure.h"

#include "core/cells/engine/bodies/attach_joints.h"
#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/play/gates.h"
#include "core/cells/engine/state/soundness.h"

namespace silt::cells {
namespace {

Cell adapted(Cell cell, const Material &before, const Material &after, Random random)
{
    const bool keepsTimer = cell.isBurning()
                                ? after.burns.has_value()
                                : before.lifetime.has_value() == after.lifetime.has_value()
                                      && (before.clones > 0) == (after.clones > 0);
    if (!keepsTimer) {
        cell.marks &= ~marks::burning;
        cell.timer = after.lifetime ? timer::draw(after.lifetime->ticks, random) : 0;
    }
    if (after.repeats)
        cell.timer = static_cast<std::uint8_t>(*after.repeats);
    if (after.solution && !before.solution)
        cell.marks |= marks::shade;
    if (!after.electric)
        cell.marks &= ~marks::charge;
    cell.motion &= motionBitsOf(after);
    return cell;
}

} // namespace

void reconfigure(LiveState &live, const WorldSetup &setup)
{
    const WorldSetup old = live.setup;
    live.setSetup(setup);
    live.play = continuePlay(live.play, old, setup);
    const Warmth shift = setup.settings.warmthOf(old.settings.ambient);
    const Random random = live.random.at(RandomStream::Reconfigure, live.tick);
    std::array<bool, materialIdCount> isAffected{};
    for (const MaterialId id : old.materials->ids())
        isAffected[indexOf(id)] = shift != 0 || (*old.materials)[id] != (*setup.materials)[id];
    const auto adapt = [&](const Cell &cell, Point place) {
        return adapted(cell, (*old.materials)[cell.material], (*setup.materials)[cell.material],
                       random.at(place.x, place.y))
            .withWarmth(cell.warmth() + shift);
    };

    for (int y = 0; y < setup.size.height; ++y) {
        for (int x = 0; x < setup.size.width; ++x) {
            if (isAffected[indexOf(live.grid.materialAt({x, y}))])
                live.grid.set({x, y}, adapt(live.grid.at({x, y}), {x, y}));
        }
        live.grid.derive({y, 0, setup.size.width});
    }
    for (Flyer &flyer : live.flyers)
        flyer.cell = adapt(flyer.cell, flyer.place());
    for (const BodyId id : live.bodies().ids()) {
        RigidBody &body = live.bodies()[id];
        for (auto &[own, cell] : body.hidden)
            cell = adapt(cell, own);
        // A change of density or phase changes the shape.
        if (std::ranges::any_of(body.shape->cells(), [&](const ShapeCell &cell) {
                return isAffected[indexOf(cell.material)];
            }))
            live.bodyTracker.damaged.push_back(id);
        if (old.settings.edges != setup.settings.edges
            || old.settings.gravityDirection != setup.settings.gravityDirection)
            body.wake();
    }
    if (!setup.settings.fallsDown()) {
        live.flowSolver.reset();
        std::ranges::fill(live.carried, 0);
    }
    attachJoints(live.bodies(), setup.settings.objects, old.settings.objects);
    for (Room &room : live.rooms().list)
        room.warmth += static_cast<float>(shift);
    live.roomTracker.invalidate();
    replaceGates(live, old.settings.objects);
    updateBodies(live);
    live.activity.markAllActive();
}

} // namespace silt::cells
