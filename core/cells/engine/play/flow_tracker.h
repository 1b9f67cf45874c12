#pragma once

#include "core/base/step_metrics.h"
#include "core/cells/engine/materials/material_table.h"
#include "core/cells/engine/state/grid.h"

namespace silt::cells {

/// Reports to a tick's flow counters what has crossed their lines. Without any counters, it costs
/// nothing.
class FlowTracker
{
public:
    explicit FlowTracker(const Grid &grid)
        : m_grid(grid)
    {
    }

    void setFlowCounters(std::span<FlowCounter> flowCounters) { m_flowCounters = flowCounters; }
    bool isCounting() const { return !m_flowCounters.empty(); }

    /// Runs work that moves cells only along one axis, and too many to note one by one. Counting
    /// the cells beyond each line before and after tells how many have crossed it.
    template<typename Work>
    void watch(Axis axis, const Work &work)
    {
        countBeyond(axis, -1);
        work();
        countBeyond(axis, 1);
    }

    /// Records that a cell has moved in a straight line.
    void note(MaterialId material, Point from, Point to)
    {
        if (!m_flowCounters.empty())
            add(material, from, to, 1);
    }

    /// Discards the traced regions of liquid, so that they are traced again when needed.
    void beginRerouting() { m_sides.clear(); }
    /// Call this before pressure moves a cell from a surface to a place beyond an outlet. That move
    /// will be noted as a straight line, but stands for a flow through the region of liquid.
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
    Sides trace(const FlowCounter &counter, const MaterialTable &materials) const;

    const Grid &m_grid;
    std::span<FlowCounter> m_flowCounters;
    std::vector<std::optional<Sides>> m_sides; ///< one for each flow counter
};

inline Place centreOf(Point cell)
{
    return {cell.x + 0.5, cell.y + 0.5, 0.5};
}

/// Returns the cells of a world whose centres lie in a zone. For a line, the box is empty but has
/// the line's position.
Box cellsIn(const Zone &zone, Size world);

} // namespace silt::cells
