#include "editor/cells/objects/player_marks.h"

#include "core/cells/engine/play/jump_reach.h"
#include "core/cells/render/play_camera.h"
#include "core/io/tr.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/view/marks.h"

namespace silt::cells {

void drawJumpReach(const SceneObject &player, double gravity, const FlatCamera &camera,
                   QPainter &painter)
{
    const std::vector<Vector> reach = jumpReachOf(player, gravity);
    for (const int way : {-1, 1}) {
        const Vector edge(way > 0 ? player.box.end().x : player.box.corner.x, player.box.end().y);
        QPolygonF line;
        for (const Vector &foothold : reach)
            line.append(pixelAt(camera, edge + foothold * Vector(way, 1)));
        drawMark(painter, line, markColourOf(player.type), 1);
    }
}

void drawFirstSight(const SceneObject &player, const WorldSetup &setup, QSizeF screen,
                    const FlatCamera &camera, QPainter &painter)
{
    const Sight seen = firstSightOf(player.box, setup, {screen.width(), screen.height()});
    const QRectF sight(seen.corner().x, seen.corner().y, seen.size.x, seen.size.y);
    const QRectF frame(camera.origin() + sight.topLeft() * camera.zoom(),
                       sight.size() * camera.zoom());
    const QColor colour = markColourOf(player.type);
    drawMark(painter, QPolygonF(frame), colour);
    drawLabel(
        painter, frame.topLeft(),
        Tr::tr("First screen, %1 × %2").arg(qRound(sight.width())).arg(qRound(sight.height())),
        colour);
}

} // namespace silt::cells
