#pragma once

#include "core/cells/engine/tuning.h"

#include <span>

namespace silt::cells {

/// Blocks that follow each other in a row, as [first, end).
struct BlockRun
{
    int first = 0;
    int end = 0;
};

using BlockRuns = std::span<const BlockRun>;

/// Calls `work(part, runs)` for consecutive parts of some runs: one for each thread that they are
/// worth. `threads` has `threadCount()` and `forEach()`.
template<typename Threads, typename Work>
void shareRuns(const Threads &threads, BlockRuns runs, const Work &work)
{
    std::int64_t blocks = 0;
    for (const auto [first, end] : runs)
        blocks += end - first;
    const int parts =
        std::min(static_cast<int>(blocks / tuning::flowBlocksWorthSharing), threads.threadCount());
    if (parts <= 1) {
        work(0, runs);
        return;
    }
    threads.forEach(parts, [&](int part) {
        auto next = runs.begin();
        std::int64_t passed = 0;
        const auto startOf = [&](int index) {
            for (; passed < blocks * index / parts; ++next)
                passed += next->end - next->first;
            return next;
        };
        const auto first = startOf(part);
        work(part, BlockRuns(first, startOf(part + 1)));
    });
}

} // namespace silt::cells
