#include "editor/play/puzzle_brush.h"

#include "core/base/shapes.h"

#include <QPainter>

namespace silt::cells {

PuzzleBrush::PuzzleBrush(Game &game)
    : m_game(game)
{
    const ObjectLayer &layer = game.world().setup.settings.objects;
    const Box world{{}, game.world().setup.size};
    for (const SceneObject &object : layer.objects) {
        if (layer.isVisible && object.type == SceneObject::Type::Region) {
            m_regions.push_back(object.box & world);
            m_allowed = m_allowed | Region(m_regions.back());
        }
    }
    if (m_regions.empty())
        m_allowed = Region(world);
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
    // The first wait is longer, so that a click gives a single dab.
    constexpr Tick ticksOfClick = 12;
    m_nextPour = m_game.world().tick() + ticksOfClick;
    m_covered = {};
    m_last = cell;
    move(cell);
}

void PuzzleBrush::move(Point cell)
{
    const std::optional<Puzzle> &puzzle = m_game.level().puzzle;
    if (!m_last || !puzzle || !m_game.takesMoves()
        || m_game.state().spent[m_allowance] >= puzzle->allowances[m_allowance].amount)
        return;
    const Point from = *std::exchange(m_last, cell);
    const Point way = cell - from;
    const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
    // The way goes in short pieces, so that an allowance runs out along it and not from the top.
    constexpr int stepsInPiece = 6;
    Region piece;
    for (int step = 0; step <= steps; ++step) {
        piece = piece
                | dabAt(from
                        + Point{qRound(1.0 * way.x * step / steps),
                                qRound(1.0 * way.y * step / steps)});
        if (step != steps && (step + 1) % stepsInPiece != 0)
            continue;
        const Region fresh = (std::exchange(piece, {}) & m_allowed) - m_covered;
        if (fresh.isEmpty())
            continue;
        if (m_covered.isEmpty())
            m_game.beginStroke();
        m_covered = m_covered | fresh;
        m_game.move({m_allowance, fresh.spans()});
    }
    pour(cell, puzzle->allowances[m_allowance]);
}

void PuzzleBrush::pour(Point cell, const Allowance &allowance)
{
    constexpr Tick ticksBetweenDabs = 6;
    const Tick now = m_game.world().tick();
    const MaterialTable &materials = *m_game.world().setup.materials;
    const std::optional<MaterialId> id = materials.find(allowance.material);
    if (now < m_nextPour || allowance.tool != Allowance::Tool::Paint || !id
        || !materials[*id].isLoose())
        return;
    m_nextPour = now + ticksBetweenDabs;
    if (const Region dab = footprint(cell); !dab.isEmpty())
        m_game.move({m_allowance, dab.spans()});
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

Region PuzzleBrush::dabAt(Point cell) const
{
    const int side = diameters[m_size];
    return ellipseIn({cell - Point{side / 2, side / 2}, {side, side}});
}

} // namespace silt::cells
