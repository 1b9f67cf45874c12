#pragma once

#include "core/terrain/engine/activity.h"
#include "core/terrain/engine/clod.h"
#include "core/terrain/engine/ground.h"
#include "core/terrain/engine/stack.h"

namespace silt::terrain {

/// All the matter of a live world: what the passes work on. Its changes wake what they touch.
struct Field
{
    MaterialsPointer materials;
    Ground ground;
    Activity activity;
    std::vector<Clod> clods;
    /// What objects have packed into the ground, and so no longer takes room.
    Volumes compacted;
    /// Where that has happened since traffic was last watched, which must not take it for a move.
    std::vector<Clod> packedLately;
    Stack scratch;

    /// Calls `change(stack)`, which may read the field but not change it.
    template<typename Change>
    void edit(Point place, const Change &change)
    {
        scratch.assign(ground.at(place));
        change(scratch);
        if (!std::ranges::equal(scratch.spans(), ground.at(place))) {
            ground.set(place, scratch.spans());
            activity.stir(place);
        }
    }

    /// As `Stack::heap()`.
    void heap(Point place, Height level, MaterialId material, Volume amount);
    /// Makes a clod, or lands it at once if there are `mostClods` already.
    void drop(Point place, Height level, MaterialId material, Height amount);
    /// Lets go of matter at a height. It lands at once if there is something close beneath.
    void release(Point place, Height level, MaterialId material, Height amount);

    /// The open heights above the loose matter at `level`. Nothing if something fixed is there.
    std::optional<Interval> roomAt(Point place, Height level) const;
};

} // namespace silt::terrain
