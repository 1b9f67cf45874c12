#include "editor/terrain/tools/object_marks.h"

#include "editor/view/marks.h"

#include <QGuiApplication>
#include <QPainter>

namespace silt::terrain {
namespace {

QPolygonF dotOf(const Keyframe &key, double cell, const Perspective &perspective)
{
    return projected(perspective, 1, [&](int) { return key.pose.position / cell; });
}

} // namespace

Gizmo gizmoOf(const SelectedObject &selected, double cell, const Perspective &perspective)
{
    return {{selected.pose.position / cell, selected.pose.angles},
            perspective,
            qGuiApp->devicePixelRatio()};
}

std::optional<std::size_t> keyAt(const SelectedObject &selected, double cell,
                                 const Perspective &perspective, QPointF pixel)
{
    const std::vector<Keyframe> &keys = selected.object.keys;
    const auto distance = [&](const Keyframe &key) {
        const QPolygonF dot = dotOf(key, cell, perspective);
        return dot.isEmpty() ? std::numeric_limits<double>::max()
                             : QLineF(dot.front(), pixel).length();
    };
    const auto nearest = std::ranges::min_element(keys, {}, distance);
    // Where several keys overlap, the chosen one stays chosen.
    const std::size_t index =
        selected.choice.key && distance(keys[*selected.choice.key]) == distance(*nearest)
            ? *selected.choice.key
            : nearest - keys.begin();
    return keys.size() > 1 && distance(*nearest) <= 7 * qGuiApp->devicePixelRatio()
               ? std::optional(index)
               : std::nullopt;
}

void drawObjectMarks(const TerrainToolContext &context, const Perspective &perspective,
                     QPainter &painter)
{
    const std::optional<SelectedObject> selected = SelectedObject::of(context);
    if (!selected || context.values().tool)
        return;
    const double cell = context.world().cell;
    if (const std::vector<Keyframe> &keys = selected->object.keys; keys.size() > 1) {
        constexpr int steps = 240;
        const Tick length =
            (keys.back().tick - keys.front().tick) * std::min(selected->object.laps, 4);
        drawMark(painter,
                 projected(perspective, steps + 1,
                           [&](int step) {
                               return selected->object
                                          .poseAt(keys.front().tick + length * step / steps)
                                          .position
                                      / cell;
                           }),
                 Qt::white, 1);
        for (const Keyframe &key : keys)
            drawMark(painter, dotOf(key, cell, perspective), QColor(255, 230, 90), 7);
    }
    if (!context.world().objects.isLocked)
        gizmoOf(*selected, cell, perspective).draw(painter);
}

std::optional<Ghost> ghostOf(const TerrainToolContext &context, const TerrainSnapshot &world)
{
    const std::optional<SelectedObject> selected = SelectedObject::of(context);
    if (!selected || context.values().tool)
        return std::nullopt;
    // A playing run brings the object there within a tick, so it needs no ghost.
    const bool isComing =
        !selected->choice.key && context.document().playback().transport() == Transport::Playing;
    Pose pose = selected->pose;
    if (selected->choice.object < world.state.liveObjects.size()) {
        const ObjectState &state = world.state.liveObjects[selected->choice.object];
        if (std::optional<Footing> footing = state.footing) {
            footing->moveTo(pose, selected->object, world.setup,
                            [&](Point place) { return columnAt(world.state.tiles, place); });
            pose = footing->carrying(pose, selected->object);
        }
        if (state.pose == pose)
            return std::nullopt;
    }
    return isComing ? std::nullopt : std::optional(Ghost{selected->object, pose});
}

} // namespace silt::terrain
