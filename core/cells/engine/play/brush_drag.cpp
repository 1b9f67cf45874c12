#include "core/cells/engine/play/brush_drag.h"

#include "core/base/shapes.h"
#include "core/cells/engine/bodies/vector.h"

#include <utility>

namespace silt::cells {
namespace {

/// The first wait is longer, so that a click gives a single dab.
constexpr Tick ticksOfClick = 12;
constexpr Tick ticksBetweenDabs = 6;

} // namespace

Region reachOfSolver(const ObjectLayer &layer, Size world)
{
    if (!layer.has(SceneObject::Type::Region))
        return Region(Box{{}, world});
    Region reach;
    for (const SceneObject &object : layer.objects) {
        if (object.type == SceneObject::Type::Region)
            reach = reach | Region(object.box & Box{{}, world});
    }
    return reach;
}

Region dabAt(Point cell, int diameter)
{
    return ellipseIn({cell - Point{diameter / 2, diameter / 2}, {diameter, diameter}});
}

bool pours(const Allowance &allowance, const MaterialTable &materials)
{
    const std::optional<MaterialId> id = materials.find(allowance.material);
    return allowance.tool == Allowance::Tool::Paint && id && materials[*id].isLoose();
}

BrushDrag::BrushDrag(Region allowed, Point start, Tick now)
    : m_allowed(std::move(allowed))
    , m_last(start)
    , m_nextPour(now + ticksOfClick)
{
}

std::vector<Region> BrushDrag::moveTo(Point cell, int diameter, Tick now, bool pours)
{
    constexpr int stepsInPiece = 6;
    const Point from = std::exchange(m_last, cell);
    const Point way = cell - from;
    const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
    std::vector<Region> pieces;
    Region piece;
    for (int step = 0; step <= steps; ++step) {
        piece = piece | dabAt(from + cellOf(toVector(way) * (1.0 * step / steps)), diameter);
        if (step != steps && (step + 1) % stepsInPiece != 0)
            continue;
        pieces.push_back((std::exchange(piece, {}) & m_allowed) - m_covered);
        m_covered = m_covered | pieces.back();
    }
    if (pours && now >= m_nextPour) {
        m_nextPour = now + ticksBetweenDabs;
        pieces.push_back(dabAt(cell, diameter) & m_allowed);
    }
    std::erase_if(pieces, [](const Region &each) { return each.isEmpty(); });
    return pieces;
}

} // namespace silt::cells
