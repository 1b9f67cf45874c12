#pragma once

#include "core/goals/history.h"
#include "core/goals/verdict.h"
#include "core/run/take_editor.h"

namespace silt {

/// What it took to play a tick.
struct TickCost
{
    Milliseconds whole{}; ///< includes measuring and taking a keyframe
    PassTimes passes{};
    double awakeShare = 0;
};

/// What is known of a whole run. It is too costly to gather for every frame.
struct RunSummary
{
    Samples amounts;
    Samples gauge; ///< one value per sample
    std::vector<TickRange> edits;

    /// The next four members refer to this study.
    StudyPointer study = std::make_shared<Study>();
    Samples probes;
    std::vector<Verdict> verdicts;
    /// The probes' values at the frame's own tick. Empty until they have been worked out.
    std::vector<double> readings;
    /// The tick up to which probes and goals are measured, if that is short of the run's end.
    std::optional<Tick> measuredTo;

    std::vector<TickCost> latestCosts;
    std::size_t keyframeCount = 0;
    std::size_t keyframeBytes = 0;
};

/// What a run looks like at one tick.
struct Frame
{
    SnapshotPointer world;
    /// The summary is never null. While the run plays, it may be slightly older than the world.
    std::shared_ptr<const RunSummary> summary;
    /// The range from the earliest tick that the run can go back to, to the latest that it has
    /// reached.
    TickRange extent;
    /// The mean time of the ticks played since the previous frame, if there were any.
    std::optional<Milliseconds> tickTime;
    /// The target of a replay, if this frame is only on the way there.
    std::optional<Tick> seekingTo;

    /// Returns the tick that the run is at, or is seeking to.
    Tick tick() const { return seekingTo.value_or(world->tick()); }
};

} // namespace silt
