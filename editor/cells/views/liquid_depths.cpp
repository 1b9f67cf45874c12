#include "editor/cells/views/liquid_depths.h"

namespace silt::cells {

LiquidDepths::LiquidDepths(const CellSnapshot &world)
{
    for (const MaterialId id : world.setup.materials->ids())
        m_isLiquid[indexOf(id)] = (*world.setup.materials)[id].phase == Phase::Liquid;
    for (int y = 0; y < world.setup.size.height; ++y) {
        addRow(world, y);
        std::size_t above = m_rowStarts[std::max(y - 1, 0)];
        for (std::size_t run = m_rowStarts[y]; run < m_runs.size() && above < m_rowStarts[y];) {
            if (m_runs[above].begin < m_runs[run].end && m_runs[run].begin < m_runs[above].end) {
                const std::size_t first = rootOf(above);
                const std::size_t second = rootOf(run);
                m_parents[std::max(first, second)] = std::min(first, second);
            }
            ++(m_runs[above].end < m_runs[run].end ? above : run);
        }
    }
    for (std::size_t &parent : m_parents)
        parent = m_parents[parent];
}

std::optional<int> LiquidDepths::at(Point cell) const
{
    const std::span row =
        std::span(m_runs).first(m_rowStarts[cell.y + 1]).subspan(m_rowStarts[cell.y]);
    const auto run = std::ranges::upper_bound(row, cell.x, {}, &Span::end);
    if (run == row.end() || run->begin > cell.x)
        return std::nullopt;
    return cell.y - m_runs[m_parents[&*run - m_runs.data()]].y;
}

void LiquidDepths::addRow(const CellSnapshot &world, int y)
{
    const CellTiles &tiles = world.state.tiles;
    for (int column = 0; column < tiles.columns(); ++column) {
        const CellTiles::Pointer &tile = tiles.at({column, y / tileSide});
        for (int x = column * tileSide; tile && x < (column + 1) * tileSide; ++x) {
            if (!m_isLiquid[tile->plane(Plane::Material)[indexInTile({x, y})]])
                continue;
            if (m_runs.empty() || m_runs.back().y != y || m_runs.back().end != x) {
                m_parents.push_back(m_runs.size());
                m_runs.push_back({y, x, x});
            }
            ++m_runs.back().end;
        }
    }
    m_rowStarts.push_back(m_runs.size());
}

std::size_t LiquidDepths::rootOf(std::size_t run)
{
    while (m_parents[run] != run)
        run = m_parents[run] = m_parents[m_parents[run]];
    return run;
}

} // namespace silt::cells
