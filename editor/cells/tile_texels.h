#pragma once

#include "core/cells/formats/appearance.h"

namespace silt::cells {

/// Converts one tile at a time to the form that `cell_look.glsl` reads.
class TileTexels
{
public:
    using Texel = std::array<std::uint8_t, 4>;
    using Texels = std::array<Texel, tileArea>;

    /// A null `tile` means an empty one.
    void load(const CellTile *tile, const Appearance &appearance);
    /// Adds a flyer that is over the tile, placed as `withFlyers()` would but never outside the
    /// tile.
    void add(const Flyer &flyer, const Appearance &appearance);

    const Texels &cells() const { return m_cells; }
    /// Returns null if no cell is tinted.
    const Texels *tints() const { return m_hasTint ? &m_tints : nullptr; }

private:
    Texels m_cells{};
    Texels m_tints{};
    bool m_hasTint = false;
};

} // namespace silt::cells
