#pragma once

#include "core/cells/formats/levels/tiled/map_record.h"

namespace silt::cells {

/// Tells which squares of a map's layer have to become Silt's tiles: those whose cells have been
/// changed, and all that was covered by a tile or an object that has to go for them.
class LayerChanges
{
public:
    /// The squares lie on the scene as it is now. `imported` has the checksums of the import.
    LayerChanges(const SquareGrid &grid, const TileGrid &imported, const CellLayer &cells,
                 const MaterialTable &materials);

    bool isEmpty() const { return m_isEmpty; }
    /// Whether any of the cells lies in a changed square.
    bool touches(const Box &cells) const;
    /// Notes that what the map drew on these cells is gone.
    void uncover(const Box &cells);
    /// Takes out the tiles that touch a changed square.
    void removeTouched(TileGrid &tiles, const std::map<Gid, Box> &footprints);

    /// Notes that the squares so far have been given their tiles.
    void markAsWritten();
    /// Adds the squares with cells in which the layer was blended with lower ones that have changed
    /// since. The arguments are checksums of those.
    void coverBlended(const TileGrid &imported, const TileGrid &now);

    /// Returns the squares that `needsTile()` may hold for.
    const Box &area() const { return m_area; }
    bool needsTile(Point square) const;
    bool isKept(Point square) const { return m_squares[m_area.indexOf(square)] == State::Kept; }

private:
    enum class State : std::uint8_t { Kept, Changed, Uncovered, Written };

    SquareGrid m_grid;
    TileGrid m_checksums;
    Box m_area;
    std::vector<State> m_squares;
    bool m_isEmpty = true;
};

} // namespace silt::cells
