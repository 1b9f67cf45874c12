#pragma once

#include "core/base/instruments.h"
#include "core/cells/engine/grid.h"
#include "core/cells/engine/material_table.h"

namespace silt::cells {

/// Tells the turnstiles of a tick what has crossed them. Without any, it costs nothing.
class Traffic
{
public:
    explicit Traffic(const Grid &grid)
        : m_grid(grid)
    {
    }

    void setTurnstiles(std::span<Turnstile> turnstiles) { m_turnstiles = turnstiles; }

    /// For work that moves cells only along one axis, and too many to note. What lies beyond a line
    /// before and after tells how many have crossed.
    template<typename Work>
    void watch(Axis axis, const Work &work)
    {
        countBeyond(axis, -1);
        work();
        countBeyond(axis, 1);
    }

    /// Of a move in a straight line.
    void note(MaterialId material, Point from, Point to)
    {
        if (!m_turnstiles.empty())
            add(material, from, to, 1);
    }

    /// Bodies of liquid are to be traced afresh.
    void beginPressing() { m_sides.clear(); }
    /// Comes before pressure moves a cell from a surface to a place beyond an outlet. That will be
    /// noted as straight, but stands for a flow through the body of the liquid.
    void reroute(const MaterialTable &materials, Point source, Point outlet, Point to);

private:
    /// From which side of a line a cell of liquid can be reached through liquid.
    enum class Side : std::uint8_t { Neither, Before, Beyond };
    struct Sides
    {
        std::vector<Side> cells; ///< empty if no liquid lies across the line
        bool hasWayRound = false;
    };

    void add(MaterialId material, Point from, Point to, int sign);
    void countBeyond(Axis axis, int sign);
    Sides trace(const Turnstile &turnstile, const MaterialTable &materials) const;

    const Grid &m_grid;
    std::span<Turnstile> m_turnstiles;
    std::vector<std::optional<Sides>> m_sides; ///< by turnstile
};

inline Place centreOf(Point cell)
{
    return {cell.x + 0.5, cell.y + 0.5, 0.5};
}

/// The cells of a world whose centres lie in a zone. For a line it is empty, but in place.
Box cellsIn(const Zone &zone, Size world);

} // namespace silt::cells
