#pragma once

#include "core/base/packer.h"
#include "core/run/gauges.h"

#include <future>
#include <map>

namespace silt {

/// Compressed snapshots, from which any tick of a run is a short replay. When they outgrow their
/// budget the one that will be missed least goes, so they always cover the whole run.
class Keyframes
{
public:
    static constexpr std::size_t defaultBudget = std::size_t{512} << 20;

    struct Keyframe
    {
        SnapshotPointer world;
        std::optional<FlowTotals> flow; ///< nothing if it was not being counted
    };

    explicit Keyframes(std::size_t budgetBytes);

    void setBudget(std::size_t bytes);
    /// A tick that is to have one whatever else goes, such as the start of a loop.
    void favour(std::optional<Tick> tick) { m_favourite = tick; }

    bool isDue(Tick tick);
    /// It is compressed on another thread, and counts once that is done.
    void add(Keyframe keyframe);
    void dropAfter(Tick tick);
    void clear();

    /// To the one at that tick, if there is one.
    void attachFlow(Tick tick, const FlowTotals &flow);
    void resetFlows(const std::optional<FlowTotals> &flow);

    /// The latest at or before a tick.
    std::optional<Tick> nearest(Tick tick) const;
    std::optional<Tick> nearestWithFlow(Tick tick) const;
    Keyframe at(Tick tick);

    std::size_t count() const { return m_entries.size(); }
    std::size_t bytes() const { return m_bytes; }

private:
    struct Entry
    {
        PackedSnapshot world; ///< null while it is being compressed
        std::optional<FlowTotals> flow;
    };

    void finishPacking();
    void keepToBudget();
    Tick leastMissed() const;

    std::size_t m_budget;
    std::size_t m_bytes = 0;
    std::optional<Tick> m_favourite;
    Packer m_packer;
    std::map<Tick, Entry> m_entries;
    Tick m_latest = 0; ///< to be added
    std::future<PackedSnapshot> m_packing;
};

} // namespace silt
