#pragma once

#include "core/base/smooth_noise.h"
#include "core/cells/design/generators/cell_mask.h"
#include "core/cells/design/generators/generators.h"

namespace silt::cells {

/// A floor that runs from left to right between two junctions, nowhere too steep to walk.
struct Passage
{
    /// The height that is always open. A player of 6×16 cells fits in it on a slope, and can jump
    /// that high where one passage forks off above another.
    static constexpr int headroom = 23;
    /// The least rock between the ceiling of one passage and the floor of the next.
    static constexpr int slab = 8;

    Point left;
    Point right;
    std::vector<int> floors; ///< the highest solid row for each column from `left` to `right`

    int floorAt(int x) const { return floors[std::clamp(x, left.x, right.x) - left.x]; }
    double slope() const { return static_cast<double>(right.y - left.y) / (right.x - left.x); }
};

struct PassagePlan
{
    int length = 100; ///< the usual distance between two junctions
    int spacing = 50; ///< the least distance from one floor down to another, except at a fork
    int amount = 100; ///< in percent of what would fit
    Caves::Openings openings = Caves::Openings::None;
};

struct CavePassages
{
    std::vector<Passage> all;
    std::vector<Point> mouths; ///< the junctions at which passages come out of the ground
};

/// Grows a network of passages in the `room` from one place, so that all of them are joined. Only
/// those to the openings cross the rest of the `ground`. It is empty if they cannot be made.
CavePassages passagesIn(const CellMask &room, const CellMask &ground, const PassagePlan &plan,
                        Random random);

} // namespace silt::cells
