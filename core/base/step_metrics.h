#pragma once

#include "core/base/zone.h"

#include <chrono>
#include <vector>

namespace silt {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// Admits one of a scene's substances, given by its index, or all of them if `only` is empty.
struct SubstanceFilter
{
    std::optional<std::size_t> only;

    bool admits(std::size_t substance) const { return !only || *only == substance; }
};

/// Adds up what crosses a line. Movement toward lower coordinates counts as negative.
struct FlowCounter
{
    Zone line;
    SubstanceFilter filter;
    double passed = 0;

    Axis axis() const { return line.flatAxis().value_or(Axis::X); }

    void note(std::size_t substance, const Place &from, const Place &to)
    {
        if (filter.admits(substance))
            passed += line.crossing(from, to);
    }
};

/// The time that each pass took, indexed by the kind's own enumeration of its passes.
using PassTimes = std::array<Milliseconds, 12>;

/// What an engine measures while it steps a tick. None of it changes the result.
struct StepMetrics
{
    std::vector<FlowCounter> flowCounters;
    PassTimes passTimes{};

    template<typename Pass, typename Work>
    void time(Pass pass, const Work &work)
    {
        const auto start = std::chrono::steady_clock::now();
        work();
        passTimes[static_cast<std::size_t>(pass)] += std::chrono::steady_clock::now() - start;
    }
};

} // namespace silt
