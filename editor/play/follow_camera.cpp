#include "editor/play/follow_camera.h"

namespace silt::cells {

void FollowCamera::follow(const CellSnapshot &world, QSize viewport, int covered)
{
    const Vector room(std::max(viewport.width(), 1), std::max(viewport.height() - covered, 1));
    const Sight sight = m_rule.follow(world.setup, world.state, room);
    m_camera.setWorld(world.setup.size);
    m_camera.setViewport(viewport);
    m_camera.setViewpoint(
        Viewpoint{sight.zoom, QPointF(sight.centre.x, sight.centre.y + covered / sight.zoom / 2)});
}

} // namespace silt::cells
