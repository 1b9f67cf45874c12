#include "editor/play/trail.h"

#include "core/cells/engine/play/progress.h"
#include "editor/view/flat_camera.h"
#include "editor/view/marks.h"

#include <QPainter>

namespace silt::cells {

const Actor *playerIn(const CellSnapshot &world)
{
    return world.state.play ? world.state.play->player(world.setup.settings.objects) : nullptr;
}

void Trail::note(const CellSnapshot &world)
{
    const Actor *player = playerIn(world);
    if (!player)
        return;
    const ObjectLayer &layer = world.setup.settings.objects;
    const Size size = world.setup.size;
    const Point middle = player->boxIn(layer).centre();
    const Point place{std::clamp(middle.x, 0, size.width - 1),
                      std::clamp(middle.y, 0, size.height - 1)};
    if (!player->isAlive() && !m_path.empty() && m_path.back().isAlive
        && m_path.back().tick < world.tick())
        m_deaths.push_back(place);
    while (!m_path.empty() && m_path.back().tick >= world.tick())
        m_path.pop_back();
    m_path.push_back({world.tick(), place, player->isAlive(), standsSafely(*player, layer)});
}

std::optional<Tick> Trail::safeTickBefore(Tick death) const
{
    const auto safe = std::find_if(m_path.rbegin(), m_path.rend(), [death](const Footstep &step) {
        return step.isSafe && step.tick < death;
    });
    return safe != m_path.rend() ? std::optional(safe->tick) : std::nullopt;
}

void Trail::draw(QPainter &painter, const FlatCamera &camera) const
{
    const auto pixelOf = [&](Point cell) {
        return QPointF(camera.cornerOf(cell) + camera.cornerOf(cell + Point{1, 1})) / 2;
    };
    // A wide pen takes far longer over one long line than over its pieces.
    constexpr int longestLine = 64;
    const double scale = painter.device()->devicePixelRatioF();
    QPolygonF line;
    for (const Footstep &step : m_path) {
        const QPointF pixel = pixelOf(step.place);
        const bool isLast = !step.isAlive || &step == &m_path.back();
        if (line.isEmpty() ? step.isAlive
                           : isLast || (pixel - line.last()).manhattanLength() >= 4 * scale)
            line.append(pixel);
        if (line.isEmpty() || (!isLast && line.size() < longestLine))
            continue;
        drawMark(painter, line, QColor(255, 226, 110), 2);
        line = isLast ? QPolygonF() : QPolygonF({pixel});
    }
    for (const Point death : m_deaths) {
        for (const QPointF arm : {QPointF(6, 6) * scale, QPointF(6, -6) * scale})
            drawMark(painter, QPolygonF({pixelOf(death) - arm, pixelOf(death) + arm}),
                     QColor(255, 70, 70), 3);
    }
}

} // namespace silt::cells
