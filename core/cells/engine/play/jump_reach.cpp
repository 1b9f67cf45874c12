#include "core/cells/engine/play/jump_reach.h"

#include "core/cells/engine/play/play_tuning.h"

namespace silt::cells {

std::vector<Vector> jumpReachOf(const SceneObject &player, double gravity)
{
    // The jump may come after the whole box has left the edge, and its end may be a step up.
    Vector toe(player.box.size.width + tuning::ledgeGrace * player.speed, -player.step);
    double speed = takeOffSpeedFor(player.jump);
    std::vector<Vector> line{Vector(0), toe};
    // Without gravity it never comes down.
    for (int tick = 0; tick < 5 * ticksPerSecond && toe.y < player.jump; ++tick) {
        toe += Vector(player.speed, std::max(speed, -tuning::maxActorSpeed));
        line.push_back(toe);
        speed += Flyer::gravity * gravity * (speed > 0 ? tuning::fallGravity : 1);
        speed = std::min(speed, tuning::terminalSpeed);
    }
    return line;
}

} // namespace silt::cells
