#pragma once

#include "core/base/packer.h"
#include "core/goals/probe_reader.h"
#include "core/scene/simulation.h"

#include <future>
#include <map>

namespace silt {

/// Compressed snapshots, from which any tick of a run is a short replay. When they exceed their
/// budget the least useful one is dropped, so they always cover the whole run.
class Keyframes
{
public:
    static constexpr std::size_t defaultBudget = std::size_t{512} << 20;

    struct Keyframe
    {
        SnapshotPointer world;
        std::optional<FlowTotals> flow; ///< empty if the flow was not being counted
    };

    explicit Keyframes(std::size_t budgetBytes);

    void setBudget(std::size_t bytes);
    /// Names a tick whose keyframe is always taken and dropped last, such as the start of a loop.
    void pin(std::optional<Tick> tick) { m_pinned = tick; }

    bool isDue(Tick tick);
    /// The keyframe is compressed on another thread, and counts against the budget after that.
    void add(Keyframe keyframe);
    void dropAfter(Tick tick);
    void clear();

    /// Stores the flow with the keyframe at that tick, if there is one.
    void attachFlow(Tick tick, const FlowTotals &flow);
    void resetFlows(const std::optional<FlowTotals> &flow);

    /// Returns the tick of the latest keyframe at or before `tick`.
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
    Tick bestToDrop() const;

    std::size_t m_budget;
    std::size_t m_bytes = 0;
    std::optional<Tick> m_pinned;
    Packer m_packer;
    std::map<Tick, Entry> m_entries;
    Tick m_latest = 0; ///< the tick of the keyframe added last
    std::future<PackedSnapshot> m_packing;
};

} // namespace silt
