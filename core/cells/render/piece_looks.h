#pragma once

#include "core/cells/engine/state/state.h"
#include "core/cells/render/specks.h"

namespace silt::cells {

/// Reads the looks of a world, with one pixel for each square of `step` cells a side.
class LookReader
{
public:
    /// The step is a power of two, up to `tileSide`.
    LookReader(const Appearance &appearance, const State &state, int step);

    /// Returns the tiles that a piece shows.
    Box tilesOf(Point piece) const;
    bool isEmpty(Point piece) const;
    bool differsFrom(const CellTiles &earlier, Point piece) const;
    /// Whether liquid flows anywhere in a piece.
    bool flows(Point piece) const;
    void read(Point piece, std::span<const Speck> specks, PieceLooks &looks) const;

    /// Calls `visit(cell, look)` for each cell that is not empty. The step has to be 1.
    template<typename Visit>
    void forEachLook(const Visit &visit) const
    {
        const auto looks = std::make_unique<PieceLooks>();
        m_state.tiles.forEachTile([&](Point tile, const CellTile &) {
            read(tile, {}, *looks);
            forEachCell(m_state.tiles, tile, [&](Point cell, int index) {
                if (looks->pixels[index].matter != Matter::Air)
                    visit(cell, looks->pixels[index]);
            });
        });
    }

private:
    void readTile(const CellTile &tile, Point place, Look *corner) const;
    std::uint8_t frothOf(Point cell, std::uint8_t motionBits) const;

    const Appearance &m_appearance;
    const State &m_state;
    int m_step;
};

} // namespace silt::cells
