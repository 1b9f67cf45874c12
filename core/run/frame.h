#pragma once

#include "core/run/history.h"
#include "core/run/take_editor.h"
#include "core/run/verdict.h"

namespace silt {

/// What it took to play a tick.
struct TickCost
{
    Milliseconds whole{}; ///< with measuring, and taking a keyframe
    PassTimes passes{};
    double awakeShare = 0;
};

/// What is known of a whole run. It is too much to gather for every frame.
struct Chronicle
{
    Samples amounts;
    Samples gauge; ///< with one value a sample
    std::vector<TickRange> edits;

    /// What the next four are of.
    StudyPointer study = std::make_shared<Study>();
    Samples probes;
    std::vector<Verdict> verdicts;
    /// At the frame's own tick. Empty while they have yet to be worked out.
    std::vector<double> readings;
    /// How far the probes and goals have got, if that is short of the run's end.
    std::optional<Tick> measuredTo;

    std::vector<TickCost> latestCosts;
    std::size_t keyframeCount = 0;
    std::size_t keyframeBytes = 0;
};

/// What a run looks like at one tick.
struct Frame
{
    SnapshotPointer world;
    /// Never null. While the run is moving, it may be a moment older than the world.
    std::shared_ptr<const Chronicle> chronicle;
    /// From the earliest tick that it can go back to, to the latest that it has been at.
    TickRange extent;
    /// The mean over the ticks played since the frame before, if there were any.
    std::optional<Milliseconds> tickTime;
    /// Where a replay is heading, if this frame is only on the way there.
    std::optional<Tick> seekingTo;

    /// Where the run stands, or is about to.
    Tick tick() const { return seekingTo.value_or(world->tick()); }
};

} // namespace silt
