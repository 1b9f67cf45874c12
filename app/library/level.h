#pragma once

#include "app/library/guard.h"
#include "core/runtime/loaded_pack.h"

/// A loaded pack, with what a game is told of it between steps.
struct silt_level
{
    silt_level(silt::cells::Pack packed, silt::Hash packHash, int threads);

    const silt::cells::LiveState &live() const { return pack.world().live(); }
    /// Hidden objects do nothing, and are left out.
    std::span<const silt::cells::SceneObject> objects() const;
    /// Returns null if the object is no player or creature that takes part.
    const silt::cells::Actor *actorOf(std::size_t object) const;
    bool isOn(std::size_t object) const;
    /// Returns where an object is now.
    silt::Box boxOf(std::size_t object) const;
    /// Returns the state that has the goals' outcomes and the lines' totals.
    const silt::cells::PlayState &judged() const;

    void step(const silt::cells::Input &input);
    const silt::cells::Bytes &save();
    /// Throws a `Failure` for bytes that it cannot use.
    void restore(std::span<const std::byte> bytes);

    silt::cells::LoadedPack pack;
    std::vector<silt_event> events;
    std::vector<double> readings; ///< one for each probe
    /// Has a list for each of the `objects()`, with its fields and points as text.
    std::vector<std::vector<silt::cells::SceneObject::Property>> properties;

private:
    bool judgesItself() const;
    void observe(std::span<const silt::FlowCounter> crossed);
    void readProbes();

    silt::Hash m_packHash;
    // The engine judges the study only of a level that depends on it. These do it for any other.
    silt::cells::GoalTracker m_tracker;
    silt::cells::PlayState m_judged;
    silt::cells::Bytes m_saved;
};
