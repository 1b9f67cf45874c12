#pragma once

#include "core/cells/engine/play/play_state.h"

namespace silt::cells {

/// Lists all that has to be saved of a play. Hashing, compressing and saving all go by this.
std::vector<double> numbersOf(const PlayState &play);

/// Returns nothing unless the numbers describe a play that a world with this setup can have.
std::optional<PlayState> playFrom(std::span<const double> numbers, const WorldSetup &setup);

/// Passes the outcomes of the goals and the totals of the lines to an archive.
void transferJudged(auto &archive, auto &play)
{
    archive.list(play.goals, Study::maxGoals, [&](auto &goal) {
        archive.number(goal.outcome, 0, static_cast<int>(Verdict::Outcome::Failed));
        archive.number(goal.checksum, 0, UINT32_MAX);
    });
    archive.list(play.flows, Study::maxProbes, [&](auto &totals) {
        archive.list(totals, ticksPerSecond + 1,
                     [&](auto &total) { archive.number(total, -1e18, 1e18); });
    });
}

} // namespace silt::cells
