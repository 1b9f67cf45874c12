#include "editor/terrain/tools/object_marks.h"

#include "editor/view/marks.h"

#include <QGuiApplication>
#include <QPainter>

namespace silt::terrain {
namespace {

QPolygonF dotOf(const Keyframe &key, double cell, const Lens &lens)
{
    return projected(lens, 1, [&](int) { return key.pose.position / cell; });
}

} // namespace

Gizmo gizmoOf(const Grip &grip, double cell, const Lens &lens)
{
    return {{grip.pose.position / cell, grip.pose.angles}, lens, qGuiApp->devicePixelRatio()};
}

std::optional<std::size_t> keyAt(const Grip &grip, double cell, const Lens &lens, QPointF pixel)
{
    const std::vector<Keyframe> &keys = grip.object.keys;
    const auto distance = [&](const Keyframe &key) {
        const QPolygonF dot = dotOf(key, cell, lens);
        return dot.isEmpty() ? std::numeric_limits<double>::max()
                             : QLineF(dot.front(), pixel).length();
    };
    const auto nearest = std::ranges::min_element(keys, {}, distance);
    // The chosen one stays so, where several lie on each other.
    const std::size_t index =
        grip.choice.key && distance(keys[*grip.choice.key]) == distance(*nearest)
            ? *grip.choice.key
            : nearest - keys.begin();
    return keys.size() > 1 && distance(*nearest) <= 7 * qGuiApp->devicePixelRatio()
               ? std::optional(index)
               : std::nullopt;
}

void drawObjectMarks(const Workbench &bench, const Lens &lens, QPainter &painter)
{
    const std::optional<Grip> grip = Grip::of(bench);
    if (!grip || bench.values().tool)
        return;
    const double cell = bench.world().cell;
    if (const std::vector<Keyframe> &keys = grip->object.keys; keys.size() > 1) {
        constexpr int steps = 240;
        const Tick length = (keys.back().tick - keys.front().tick) * std::min(grip->object.laps, 4);
        drawMark(
            painter,
            projected(
                lens, steps + 1,
                [&](int step) {
                    return grip->object.poseAt(keys.front().tick + length * step / steps).position
                           / cell;
                }),
            Qt::white, 1);
        for (const Keyframe &key : keys)
            drawMark(painter, dotOf(key, cell, lens), QColor(255, 230, 90), 7);
    }
    if (!bench.world().objects.isLocked)
        gizmoOf(*grip, cell, lens).draw(painter);
}

std::optional<Ghost> ghostOf(const Workbench &bench, const TerrainSnapshot &world)
{
    const std::optional<Grip> grip = Grip::of(bench);
    if (!grip || bench.values().tool)
        return std::nullopt;
    // In a playing run it is only a tick away.
    const bool isComing =
        !grip->choice.key && bench.document().playback().transport() == Transport::Playing;
    const std::vector<BodyState> &bodies = world.state.bodies;
    if (isComing
        || (grip->choice.object < bodies.size() && bodies[grip->choice.object].pose == grip->pose))
        return std::nullopt;
    return Ghost{grip->object, grip->pose};
}

} // namespace silt::terrain
