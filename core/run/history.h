#pragma once

#include "core/scene/simulation.h"

namespace silt {

/// Values that were measured at one tick.
struct Sample
{
    Tick tick = 0;
    std::vector<double> values;
};

/// Samples of a run in bounded memory, in order of tick.
class History
{
public:
    /// What goes when it is full: every other sample, or the oldest.
    enum class Keep { WholeRun, Latest };

    History(Keep keep, std::size_t capacity);

    /// Forgets the samples from that tick on first: after a rewind, they are no longer true.
    void add(Sample sample);
    void dropFrom(Tick tick);

    const std::vector<Sample> &samples() const { return m_samples; }

private:
    Keep m_keep;
    std::size_t m_capacity;
    Tick m_spacing = 1;
    std::vector<Sample> m_samples;
};

} // namespace silt
