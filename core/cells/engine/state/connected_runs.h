#pragma once

#include "core/base/geometry.h"

#include <algorithm>
#include <vector>

namespace silt::cells {

/// Finds which runs of cells are connected from row to row. The runs have a `span`, and are in
/// reading order. Two that touch are joined if `areAlike`. `roots` gets the first run of each run's
/// group.
template<typename Run, typename Test>
void connectRuns(const std::vector<Run> &runs, std::vector<int> &roots, const Test &areAlike)
{
    const int count = static_cast<int>(runs.size());
    roots.resize(count);
    const auto rootOf = [&](int run) {
        while (roots[run] != run) {
            roots[run] = roots[roots[run]];
            run = roots[run];
        }
        return run;
    };
    int above = 0; // the first run that may touch this one or a later one from above
    for (int run = 0; run < count; ++run) {
        const Span span = runs[run].span;
        while (runs[above].span.y < span.y - 1
               || (runs[above].span.y < span.y && runs[above].span.end <= span.begin))
            ++above;
        int root = roots[run] = run;
        for (int other = above; runs[other].span.y < span.y && runs[other].span.begin < span.end;
             ++other) {
            if (!areAlike(runs[other], runs[run]))
                continue;
            const int otherRoot = rootOf(other);
            roots[std::max(root, otherRoot)] = std::min(root, otherRoot);
            root = std::min(root, otherRoot);
        }
    }
    for (int &root : roots)
        root = roots[root];
}

} // namespace silt::cells
