#include "editor/cells/objects/play_sight.h"

#include "core/cells/engine/play/play_state.h"
#include "editor/view/camera.h"

#include <cmath>

namespace silt::cells {

double playZoomFor(const WorldSetup &setup, bool hasPlayer, QSizeF room)
{
    const double whole =
        std::min(room.width() / setup.size.width, room.height() / setup.size.height);
    const double wanted = std::round(room.height() / std::max(setup.settings.level.view, 1));
    const double fitted = std::floor(whole) > 0.85 * whole ? std::floor(whole) : whole;
    return std::clamp(hasPlayer ? std::max({wanted, std::floor(whole), 1.0}) : fitted,
                      Camera::minZoom, Camera::maxZoom);
}

QPointF lookAheadFor(int facing, QSizeF sight)
{
    return {facing * sight.width() / 10, -sight.height() / 16};
}

QPointF keptInWorld(QPointF centre, QSizeF sight, Size world)
{
    const auto kept = [](double middle, double seen, int side) {
        return seen >= side ? side / 2.0 : std::clamp(middle, seen / 2, side - seen / 2);
    };
    return {kept(centre.x(), sight.width(), world.width),
            kept(centre.y(), sight.height(), world.height)};
}

QRectF firstSightOf(const Box &player, const WorldSetup &setup, QSizeF room)
{
    QRectF sight({}, room / playZoomFor(setup, true, room));
    const QPointF middle(player.centre().x, player.centre().y);
    sight.moveCenter(
        keptInWorld(middle + lookAheadFor(Actor().facing, sight.size()), sight.size(), setup.size));
    return sight;
}

} // namespace silt::cells
