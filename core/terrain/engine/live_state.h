#pragma once

#include "core/terrain/engine/activity.h"
#include "core/terrain/engine/clod.h"
#include "core/terrain/engine/column_builder.h"
#include "core/terrain/engine/ground.h"

namespace silt::terrain {

/// All the matter of a live world, which the passes work on. Its functions mark the columns that
/// they change as active.
struct LiveState
{
    MaterialsPointer materials;
    Ground ground;
    Activity activity;
    std::vector<Clod> clods;
    /// The matter that objects have packed into the ground, which no longer takes up room.
    Volumes compacted;
    /// Where matter has been compacted since `countFlow()` last began, so that it is not counted as
    /// flow.
    std::vector<Clod> packedLately;
    ColumnBuilder scratch;

    /// Calls `change(builder)`, which may read the live state but not change it.
    template<typename Change>
    void edit(Point place, const Change &change)
    {
        scratch.assign(ground.at(place));
        change(scratch);
        if (!std::ranges::equal(scratch.spans(), ground.at(place))) {
            ground.set(place, scratch.spans());
            activity.markActive(place);
        }
    }

    /// Does the same as `ColumnBuilder::heap()`, on the column at `place`.
    void heap(Point place, Height level, MaterialId material, Volume amount);
    /// Makes a span thinner. The loose spans that lie on it sink by as much.
    void thin(Point place, std::size_t span, Height amount);
    /// Makes a clod, or lands it at once if there are `maxClods` already.
    void drop(Point place, Height level, MaterialId material, Height amount);
    /// Releases matter at a height. It lands at once if there is something close beneath.
    void release(Point place, Height level, MaterialId material, Height amount);

    /// Returns the gap above the loose matter at `level`, or nothing if something fixed is at that
    /// level.
    std::optional<Interval> roomAt(Point place, Height level) const;
};

} // namespace silt::terrain
