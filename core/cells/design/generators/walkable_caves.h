#pragma once

#include "core/cells/design/generators/generators.h"

namespace silt::cells {

struct WalkableCaves
{
    CellMask open;
    std::optional<CaveWalk> walk;
};

/// Opens caves in the `room`. Their openings go on through the rest of the `ground`.
WalkableCaves walkableCavesIn(const CellMask &room, const CellMask &ground, const Caves &caves,
                              const Site &site);

} // namespace silt::cells
