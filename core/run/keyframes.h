#pragma once

#include "core/scene/simulation.h"

namespace silt {

/// Snapshots at regular ticks, from which any earlier tick is a short replay. When they outgrow
/// their budget every other one goes, so they always cover the whole run.
class Keyframes
{
public:
    static constexpr std::size_t defaultBudget = std::size_t{256} << 20;

    explicit Keyframes(std::size_t budgetBytes);

    bool isDue(Tick tick) const;
    void add(SnapshotPointer snapshot);
    void dropAfter(Tick tick);
    void clear();

    /// The latest at or before a tick, or null.
    SnapshotPointer nearest(Tick tick) const;
    std::size_t bytes() const;

private:
    struct Keyframe
    {
        SnapshotPointer snapshot;
        std::size_t bytes = 0;
    };

    std::size_t m_budget;
    Tick m_interval = ticksPerSecond;
    std::vector<Keyframe> m_frames;
};

} // namespace silt
