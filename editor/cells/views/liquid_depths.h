#pragma once

#include "core/cells/design/cell_simulation.h"

namespace silt::cells {

/// How far each liquid cell lies under the highest point of the liquid that it is connected to.
class LiquidDepths
{
public:
    explicit LiquidDepths(const CellSnapshot &world);

    /// Nothing where there is no liquid.
    std::optional<int> at(Point cell) const;

private:
    void addRow(const CellSnapshot &world, int y);
    std::size_t rootOf(std::size_t run);

    std::array<bool, materialIdCount> m_isLiquid{};
    std::vector<Span> m_runs;
    std::vector<std::size_t> m_rowStarts{0};
    std::vector<std::size_t> m_parents; ///< never later than the run, so a root is the highest
};

} // namespace silt::cells
