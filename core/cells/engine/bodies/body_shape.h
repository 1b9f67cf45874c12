#pragma once

#include "core/cells/engine/bodies/outline.h"
#include "core/cells/engine/materials/material_table.h"

namespace silt::cells {

/// One of a body's cells, in the body's own coordinates.
struct ShapeCell
{
    Point own;
    MaterialId material = MaterialId::Empty;
};

/// Which cells a rigid body has, and all that follows from them. Masses count in cells of water.
class BodyShape
{
public:
    static constexpr int maxCells = 65536;
    static constexpr int maxSide = 1024;

    /// The cells are in reading order, and there has to be at least one.
    BodyShape(std::vector<ShapeCell> cells, const MaterialTable &materials);

    std::span<const ShapeCell> cells() const { return m_cells; }
    const Box &bounds() const { return m_bounds; }
    bool has(Point own) const
    {
        return m_bounds.contains(own) && m_mask[m_bounds.indexOf(own)] != 0;
    }

    Vector centre() const { return m_centre; }
    double mass() const { return m_mass; }
    double inertia() const { return m_inertia; }
    /// Returns how far the surface reaches from the centre of mass.
    double radius() const { return m_radius; }
    /// Returns the mean over the outer surface.
    double friction() const { return m_friction; }
    const Outline &outline() const { return m_outline; }

private:
    std::vector<ShapeCell> m_cells;
    Box m_bounds;
    std::vector<std::uint8_t> m_mask; ///< the material at each place of the bounds
    Vector m_centre{};
    double m_mass = 0;
    double m_inertia = 0;
    double m_radius = 0;
    double m_friction = 0;
    Outline m_outline;
};

/// Whether a connected piece of solid is small enough to be a body.
bool fitsInBody(std::span<const Span> piece);

/// Sorts spans, and joins those that overlap or meet.
std::vector<Span> mergedSpans(std::vector<Span> spans);

/// Sorts spans that neither overlap nor meet end to end into the pieces that they form. Cells that
/// touch at a corner are joined. The spans have to be in reading order, and stay so.
std::vector<std::vector<Span>> connectedPieces(std::span<const Span> spans);

/// Adds a cell to a list of spans, where it may continue the last.
inline void extendSpans(std::vector<Span> &spans, Point cell)
{
    if (!spans.empty() && spans.back().y == cell.y && spans.back().end == cell.x)
        ++spans.back().end;
    else
        spans.push_back({cell.y, cell.x, cell.x + 1});
}

inline bool isInReadingOrder(Point first, Point second)
{
    return std::pair(first.y, first.x) < std::pair(second.y, second.x);
}

} // namespace silt::cells
