#pragma once

#include "core/cells/design/cell_simulation.h"

namespace silt::cells {

/// Remembers which tiles a renderer has seen, so that it is given only those that have changed.
class TileTracker
{
public:
    /// Calls `reset()` if the world's size or looks have changed, and then `update(place, tile)`
    /// for each tile that is new to the renderer. A null tile is an empty one.
    template<typename Reset, typename Update>
    void follow(const WorldSetup &setup, const CellTiles &tiles, const Reset &reset,
                const Update &update)
    {
        const bool isNew = setup.size != m_tiles.cells() || setup.materials != m_materials
                           || setup.settings.ambient != m_ambient;
        if (isNew)
            reset();

        for (int y = 0; y < tiles.rows(); ++y) {
            for (int x = 0; x < tiles.columns(); ++x) {
                if (isNew || tiles.at({x, y}) != m_tiles.at({x, y}))
                    update(Point{x, y}, tiles.at({x, y}).get());
            }
        }
        m_tiles = tiles;
        m_materials = setup.materials;
        m_ambient = setup.settings.ambient;
    }

private:
    CellTiles m_tiles;
    MaterialsPointer m_materials;
    Celsius m_ambient = 0;
};

} // namespace silt::cells
