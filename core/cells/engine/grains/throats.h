#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace silt::cells {

struct LiveState;

/// The holes in fixed solids that powder lies over. Grains form an arch over such a hole, and fall
/// from it no faster than its span allows. That gives Beverloo's law, and a jam in a hole of one
/// cell.
class Throats
{
public:
    /// Slows the grains in the throats, and returns the cells that the arches close in this round.
    std::vector<Point> findClosed(LiveState &live);

private:
    std::vector<std::vector<Span>> m_bands; ///< those of a sleeping band are remembered
};

} // namespace silt::cells
