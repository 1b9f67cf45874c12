#pragma once

#include "core/base/zone.h"

#include <chrono>
#include <vector>

namespace silt {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// Picks one of a scene's substances by its position, or else any.
struct SubstanceFilter
{
    std::optional<std::size_t> only;

    bool admits(std::size_t substance) const { return !only || *only == substance; }
};

/// Adds up what crosses a line. What goes toward lower coordinates counts against it.
struct Turnstile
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

/// In the order of a kind's own enumeration of its passes.
using PassTimes = std::array<Milliseconds, 12>;

/// What an engine tells of a tick as it steps. None of it changes the result.
struct Instruments
{
    std::vector<Turnstile> turnstiles;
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
