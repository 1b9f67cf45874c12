#pragma once

#include "core/base/step_metrics.h"

#include <ctime>

namespace silt {

/// Adds up the time that pieces of work take.
class Stopwatch
{
public:
    /// Runs `work`, and returns the wall time that it took.
    template<typename Work>
    Milliseconds measure(const Work &work)
    {
        const std::clock_t cpuStart = std::clock();
        const auto wallStart = std::chrono::steady_clock::now();
        work();
        const Milliseconds taken = std::chrono::steady_clock::now() - wallStart;
        m_wall += taken;
        m_cpu += std::clock() - cpuStart;
        return taken;
    }

    Milliseconds wall() const { return m_wall; }
    /// Returns the CPU time summed over all threads of the process.
    Milliseconds cpu() const
    {
        return Milliseconds(1000.0 * static_cast<double>(m_cpu) / CLOCKS_PER_SEC);
    }

private:
    Milliseconds m_wall{};
    std::clock_t m_cpu = 0;
};

} // namespace silt
