#include "core/cells/formats/levels/tiled/layer_changes.h"

namespace silt::cells {

LayerChanges::LayerChanges(const SquareGrid &grid, const TileGrid &imported, const CellLayer &cells,
                           const MaterialTable &materials)
    : m_grid(grid)
    , m_checksums(grid.checksumsOf(cells, materials))
    , m_area(m_checksums.tiles | imported.tiles)
{
    WorkBudget().spend(m_area.size.area());
    m_squares.resize(m_area.size.area());
    m_area.forEach([&](Point square) {
        if (m_checksums.at(square) != imported.at(square)) {
            m_squares[m_area.indexOf(square)] = State::Changed;
            m_isEmpty = false;
        }
    });
}

bool LayerChanges::touches(const Box &cells) const
{
    bool isTouched = false;
    (m_grid.squaresUnder(cells) & m_area).forEach([&](Point square) {
        isTouched = isTouched || m_squares[m_area.indexOf(square)] == State::Changed;
    });
    return isTouched;
}

void LayerChanges::uncover(const Box &cells)
{
    (m_grid.squaresUnder(cells) & m_area).forEach([&](Point square) {
        if (State &state = m_squares[m_area.indexOf(square)]; state == State::Kept)
            state = State::Uncovered;
        m_isEmpty = false;
    });
}

void LayerChanges::removeTouched(TileGrid &tiles, const std::map<Gid, Box> &footprints)
{
    tiles.tiles.forEach([&](Point square) {
        Gid &gid = tiles.gids[tiles.tiles.indexOf(square)];
        Box cells = m_grid.cellsOf(square);
        if (const auto own = footprints.find(gid); own != footprints.end())
            cells = {cells.corner + own->second.corner, own->second.size};
        if (gid != 0 && touches(cells)) {
            gid = 0;
            uncover(cells);
        }
    });
}

void LayerChanges::markAsWritten()
{
    std::ranges::replace_if(
        m_squares, [](State state) { return state != State::Kept; }, State::Written);
    m_isEmpty = true;
}

void LayerChanges::coverBlended(const TileGrid &imported, const TileGrid &now)
{
    (imported.tiles & m_area).forEach([&](Point square) {
        if (imported.at(square) != now.at(square) && m_checksums.at(square) != 0 && isKept(square))
            uncover(m_grid.cellsOf(square));
    });
}

bool LayerChanges::needsTile(Point square) const
{
    const State state = m_squares[m_area.indexOf(square)];
    return state == State::Changed || state == State::Uncovered;
}

} // namespace silt::cells
