#pragma once

#include "core/cells/formats/appearance.h"

namespace silt::cells {

/// One tile at a time, in the form that `cell_look.glsl` reads.
class TileTexels
{
public:
    using Texel = std::array<std::uint8_t, 4>;
    using Texels = std::array<Texel, tileArea>;

    /// Null is an empty tile.
    void load(const CellTile *tile, const Appearance &appearance);
    /// Shows one that is over the tile as `withFlyers()` would, but never beyond the tile.
    void add(const Flyer &flyer, const Appearance &appearance);

    const Texels &cells() const { return m_cells; }
    /// Null if no cell has one.
    const Texels *tints() const { return m_hasTint ? &m_tints : nullptr; }

private:
    Texels m_cells{};
    Texels m_tints{};
    bool m_hasTint = false;
};

} // namespace silt::cells
