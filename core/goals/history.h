#pragma once

#include "core/base/tick.h"

#include <vector>

namespace silt {

/// Values that were measured at one tick.
struct Sample
{
    Tick tick = 0;
    std::vector<double> values;
};

using Samples = std::vector<Sample>;

/// Samples of a run in bounded memory, in order of tick.
class History
{
public:
    /// A full history drops every other sample (`WholeRun`), or the oldest (`Latest`).
    enum class Keep { WholeRun, Latest };

    explicit History(Keep keep = Keep::WholeRun, std::size_t capacity = 2048);

    /// Replaces any existing sample of the same tick.
    void add(Sample sample);
    void dropFrom(Tick tick);

    const Samples &samples() const { return m_samples; }

private:
    void makeRoom();

    Keep m_keep;
    std::size_t m_capacity;
    Tick m_spacing = 1; ///< divides the tick of every sample but the first and the last
    Samples m_samples;
};

} // namespace silt
