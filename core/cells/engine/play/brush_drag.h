#pragma once

#include "core/cells/engine/world_setup.h"

namespace silt::cells {

/// Returns the cells that a puzzle's solver may act on: its regions, or without any the world.
Region reachOfSolver(const ObjectLayer &layer, Size world);
Region dabAt(Point cell, int diameter);
/// Whether an allowance paints a powder or a liquid.
bool pours(const Allowance &allowance, const MaterialTable &materials);

/// Turns one drag of a player's brush into the cells that it reaches, each of them once.
class BrushDrag
{
public:
    BrushDrag(Region allowed, Point start, Tick now);

    /// Returns the new cells in short pieces, so that an allowance runs out along the way and not
    /// from the top. A brush that `pours` also gives its whole dab again every few ticks.
    std::vector<Region> moveTo(Point cell, int diameter, Tick now, bool pours);
    bool hasReachedAny() const { return !m_covered.isEmpty(); }

private:
    Region m_allowed;
    Region m_covered;
    Point m_last;
    Tick m_nextPour;
};

} // namespace silt::cells
