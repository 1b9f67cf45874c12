#include "editor/play/puzzle_brush.h"

#include <QPainter>

namespace silt::cells {

PuzzleBrush::PuzzleBrush(Game &game)
    : m_game(game)
{
    const ObjectLayer &layer = game.world().setup.settings.objects;
    const Box world{{}, game.world().setup.size};
    for (const SceneObject &object : layer.objects) {
        if (layer.isVisible && object.type == SceneObject::Type::Region)
            m_regions.push_back(object.box & world);
    }
    m_allowed = reachOfSolver(layer, world.size);
}

void PuzzleBrush::choose(int allowance)
{
    if (allowance >= std::ssize(m_game.state().spent))
        return;
    m_allowance = allowance;
    release();
}

void PuzzleBrush::press(Point cell)
{
    m_drag.emplace(m_allowed, cell, m_game.world().tick());
    move(cell);
}

void PuzzleBrush::move(Point cell)
{
    const std::optional<Puzzle> &puzzle = m_game.level().puzzle;
    if (!m_drag || !puzzle || !m_game.takesMoves()
        || m_game.state().spent[m_allowance] >= puzzle->allowances[m_allowance].amount)
        return;
    const bool hasBegun = m_drag->hasReachedAny();
    const std::vector<Region> pieces =
        m_drag->moveTo(cell, diameters[m_size], m_game.world().tick(),
                       pours(puzzle->allowances[m_allowance], *m_game.world().setup.materials));
    if (!hasBegun && !pieces.empty())
        m_game.beginStroke();
    for (const Region &piece : pieces)
        m_game.move({m_allowance, piece.spans()});
}

void PuzzleBrush::drawRegions(QPainter &painter, const FlatCamera &camera) const
{
    if (m_regions.empty())
        return;
    QRegion inside;
    for (const Box &box : m_regions)
        inside += QRect(camera.cornerOf(box.corner), camera.cornerOf(box.end()) - QPoint(1, 1));
    for (const QRect &rect : QRegion(camera.worldRect() & QRect({}, camera.viewport())) - inside)
        painter.fillRect(rect, QColor(0, 0, 0, 60));
    const int width = qRound(2 * painter.device()->devicePixelRatioF());
    QRegion wider;
    for (const QRect &rect : inside)
        wider += rect.adjusted(-width, -width, width, width);
    for (const QRect &rect : wider - inside)
        painter.fillRect(rect, QColor(255, 206, 92, 210));
}

} // namespace silt::cells
