#include "editor/play/follow_camera.h"

#include "core/cells/engine/play/play_state.h"
#include "editor/cells/objects/play_sight.h"
#include "editor/play/trail.h"

#include <cmath>

namespace silt::cells {

void FollowCamera::follow(const CellSnapshot &world, QSize viewport, int covered)
{
    const QSizeF room = QSizeF(viewport.width(), viewport.height() - covered).expandedTo({1, 1});
    const double zoom = playZoomFor(world.setup, playerIn(world) != nullptr, room);
    const QSizeF sight = room / zoom;
    if (playerIn(world))
        approachPlayer(world, sight);
    m_tick = world.tick();
    m_centre = keptInWorld(m_centre, sight, world.setup.size);
    m_camera.setWorld(world.setup.size);
    m_camera.setViewport(viewport);
    m_camera.setViewpoint(Viewpoint{zoom, m_centre + QPointF(0, covered / zoom / 2)});
}

void FollowCamera::approachPlayer(const CellSnapshot &world, QSizeF sight)
{
    // This is the share of the way that is covered since the last picture.
    const auto share = [&](double lagTicks) {
        return m_tick && world.tick() > 0
                   ? 1 - std::exp(-static_cast<double>(std::abs(world.tick() - *m_tick)) / lagTicks)
                   : 1;
    };
    const Actor &player = *playerIn(world);
    const Point middle = player.boxIn(world.setup.settings.objects).centre();
    const QPointF place(middle.x + player.remainder.x, middle.y + player.remainder.y);
    const QPointF ahead = lookAheadFor(player.facing, sight);
    m_lead += (ahead.x() - m_lead) * share(45);
    // The height follows lazily, so that a jump does not shake the picture.
    m_centre += QPointF((place.x() + m_lead - m_centre.x()) * share(10),
                        (place.y() + ahead.y() - m_centre.y()) * share(22));
    // A long fall must not outrun the camera. A return to a checkpoint still glides.
    if (const double slack = sight.height() / 3; player.stance == Stance::Jumping)
        m_centre.setY(std::clamp(m_centre.y(), place.y() - slack, place.y() + slack));
}

} // namespace silt::cells
