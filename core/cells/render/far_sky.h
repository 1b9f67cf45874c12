#pragma once

#include "core/cells/render/light_map.h"
#include "core/cells/render/piece_looks.h"

namespace silt::cells {

/// A coarse map of the daylight in a whole world, for when light is worked out finely in only a
/// part of it. A roof far above still shades that part, unless it is thinner than the map's pixels.
class FarSky
{
public:
    /// `finestStep` is that of the picture.
    FarSky(Size world, int finestStep);

    /// Reads what has changed, and returns whether that makes a difference.
    bool follow(const Appearance &appearance, const State &state);
    SkyBorder borderOf(const TexelGrid &grid, Size texels) const;

private:
    int m_step;
    CellTiles m_tiles;
    Texels<Medium> m_medium;
    Texels<Channels> m_light;
};

} // namespace silt::cells
