#include "editor/play/follow_camera.h"

#include "core/cells/engine/play/play_state.h"
#include "editor/play/trail.h"

#include <cmath>

namespace silt::cells {
namespace {

double zoomFor(const CellSnapshot &world, QSizeF room)
{
    const Size size = world.setup.size;
    const double whole = std::min(room.width() / size.width, room.height() / size.height);
    if (!playerIn(world))
        return std::floor(whole) > 0.85 * whole ? std::floor(whole) : whole;
    const double wanted = std::round(room.height() / std::max(world.setup.settings.level.view, 1));
    return std::max({wanted, std::floor(whole), 1.0});
}

double keptInside(double centre, double sight, int world)
{
    return sight >= world ? world / 2.0 : std::clamp(centre, sight / 2, world - sight / 2);
}

} // namespace

void FollowCamera::follow(const CellSnapshot &world, QSize viewport, int covered)
{
    const QSizeF room = QSizeF(viewport.width(), viewport.height() - covered).expandedTo({1, 1});
    const double zoom = std::clamp(zoomFor(world, room), Camera::minZoom, Camera::maxZoom);
    const QSizeF sight = room / zoom;
    if (playerIn(world))
        approachPlayer(world, sight);
    m_tick = world.tick();
    m_centre = {keptInside(m_centre.x(), sight.width(), world.setup.size.width),
                keptInside(m_centre.y(), sight.height(), world.setup.size.height)};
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
    m_lead += (player.facing * sight.width() / 10 - m_lead) * share(45);
    // The height follows lazily, so that a jump does not shake the picture.
    m_centre += QPointF((place.x() + m_lead - m_centre.x()) * share(10),
                        (place.y() - sight.height() / 16 - m_centre.y()) * share(22));
    // A long fall must not outrun the camera. A return to a checkpoint still glides.
    if (const double slack = sight.height() / 3; player.stance == Stance::Jumping)
        m_centre.setY(std::clamp(m_centre.y(), place.y() - slack, place.y() + slack));
}

} // namespace silt::cells
