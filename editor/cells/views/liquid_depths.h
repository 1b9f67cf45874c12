#pragma once

#include "core/cells/design/cell_simulation.h"

namespace silt::cells {

/// Finds how far each liquid cell lies below the highest point of the liquid it is connected to.
class LiquidDepths
{
public:
    explicit LiquidDepths(const CellSnapshot &world);

    /// Returns nothing where there is no liquid.
    std::optional<int> at(Point cell) const;

private:
    void addRow(const CellSnapshot &world, int y);
    std::size_t rootOf(std::size_t run);

    std::array<bool, materialIdCount> m_isLiquid{};
    std::vector<Span> m_runs;
    std::vector<std::size_t> m_rowStarts{0};
    /// A parent never comes after its child, so a root is the highest run of its body of liquid.
    std::vector<std::size_t> m_parents;
};

} // namespace silt::cells
