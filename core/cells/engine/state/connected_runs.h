#pragma once

#include "core/base/geometry.h"

#include <numeric>
#include <span>
#include <vector>

namespace silt::cells {

/// Sets `roots` to the index of the first run that each run is connected to. The runs have a `span`
/// each, and come in reading order. Two that touch, one above the other, are connected if
/// `areJoined(first, second)`.
template<typename Run, typename AreJoined>
void connectRuns(const std::vector<Run> &runs, std::vector<int> &roots, const AreJoined &areJoined)
{
    const int count = static_cast<int>(runs.size());
    roots.resize(count);
    std::iota(roots.begin(), roots.end(), 0);
    const auto rootOf = [&](int run) {
        while (roots[run] != run)
            run = roots[run] = roots[roots[run]];
        return run;
    };
    int above = 0; // the first run that may touch this one or a later one from above
    for (int run = 0; run < count; ++run) {
        const Span &span = runs[run].span;
        const auto isBefore = [y = span.y - 1, x = span.begin](const Span &other) {
            return other.y < y || (other.y == y && other.end <= x);
        };
        while (isBefore(runs[above].span))
            ++above;
        for (int other = above; runs[other].span.y < span.y && runs[other].span.begin < span.end;
             ++other) {
            if (!areJoined(runs[other], runs[run]))
                continue;
            const int first = rootOf(other);
            const int second = rootOf(run);
            roots[std::max(first, second)] = std::min(first, second);
        }
    }
    // A parent never comes after its run, so one sweep points every run at its root.
    for (int &root : roots)
        root = roots[root];
}

} // namespace silt::cells
