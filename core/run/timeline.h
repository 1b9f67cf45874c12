#pragma once

#include "core/run/frame.h"
#include "core/run/keyframes.h"
#include "core/run/observer.h"
#include "core/scene/scene.h"

namespace silt {

/// A run: a design, the take, and the tick it stands at. The live world follows from those three,
/// so it can be dropped at any time and rebuilt from a keyframe by replay.
///
/// Going to another tick only notes the wish; `catchUp()` does the work, a tick at a time, so that
/// a later wish can overtake it. One thread at a time may use a timeline.
class Timeline
{
public:
    /// Continues the scene's run, or starts one. Builds no world yet, and measures nothing.
    explicit Timeline(Scene scene, const StepOptions &options = {},
                      std::size_t keyframeBudget = Keyframes::defaultBudget);

    Tick tick() const { return m_tick; }
    TickRange extent() const { return {m_start, m_take.end()}; }
    bool isCaughtUp() const { return tickReached() == m_tick && !isPastInDoubt(); }
    /// Brings the world one step nearer to the timeline's tick.
    void catchUp();

    /// Nothing until the first step of catching up.
    std::optional<Tick> tickReached() const
    {
        return m_head.isStale ? std::nullopt : std::optional(m_head.world->tick());
    }
    // These are of the world at that tick.
    SnapshotPointer snapshot() const { return m_head.world->snapshot(); }
    const PassTimes &passTimes() const { return m_head.passTimes; }
    Chronicle chronicle() const;

    Keyframes &keyframes() { return m_keyframes; }

    /// Goes to a tick between the start of this timeline and any later one.
    void seek(Tick tick);
    /// Takes the last stroke out of the take, brings back the future that it replaced, and goes to
    /// just before it.
    void undoStroke();
    /// Puts it back, and goes to its end.
    void redoStroke();
    /// Frees the worlds, the keyframes and what was measured.
    void suspend();
    /// Makes the saved state the start, so that nothing before it is ever replayed or counted.
    void startAtSavedState();
    /// For a new timeline: goes to the tick of another, with that one's take.
    void takeOver(const Timeline &other);

    // While the world is behind, these too only note what is to happen.
    void step();
    /// Starts a group of edits that are undone together.
    void beginStroke();
    /// In the past, it starts a new future.
    void apply(const EditPointer &edit);
    /// Applies an edit after each tick from now on, in place of the last one held. Null lets go.
    void hold(const EditPointer &edit);
    void holdAll(std::vector<EditPointer> edits);

    /// Measures the probes and goals of a design from now on, and the past by `survey()`.
    void watch(const Design &design);
    const Observer &observer() const { return m_observer; }
    bool isSurveyed() const;
    /// Measures one more tick that has been played unwatched, in a world of its own.
    void survey();

    // These catch up first.
    Run capture();
    Simulation &world();
    /// Of each probe. None until the survey has got here.
    std::vector<Reading> readings();

private:
    /// A live world at some tick of the run.
    struct Head
    {
        std::unique_ptr<Simulation> world;
        bool isStale = true;
        std::optional<FlowTotals> flow; ///< nothing if it has not been counted from the start
        PassTimes passTimes{};
    };

    /// Whether it is to go back before the saved state, and has yet to see that a replay leads
    /// there.
    bool isPastInDoubt() const { return m_savedState && m_tick < m_savedState->tick(); }
    FlowTotals flowAtStart() const;
    void restoreHead();
    Simulation &prepare(Head &head) const;
    void restoreSaved(Head &head);
    /// Without a keyframe, from the design.
    void restore(Head &head, std::optional<Tick> keyframe);
    void advance(Head &head);
    void arrive(Head &head);
    void observe(Head &head);
    void applyEdits(Head &head, std::size_t from = 0);
    void checkSavedState(Head &head);
    void noteAmounts(const Simulation &world);
    void branch();
    void invalidateFrom(Tick tick);
    void forgetAfter(Tick tick);
    void observeAfresh(StudyPointer study);

    Design m_design; ///< as it was at tick 0
    StepOptions m_options;
    int m_engineRevision = Run::unrepeatable;
    Tick m_start = 0;
    /// Where the run was taken up. It stays until a replay has shown that it can be had again.
    SnapshotPointer m_savedState;
    std::size_t m_savedEdits = 0; ///< how many of the edits of its tick that state has had
    std::vector<SavedFlow> m_savedFlows;

    TakeEditor m_take;
    std::vector<EditPointer> m_held;
    bool m_isHeldInTake = false;
    Tick m_tick = 0;

    Keyframes m_keyframes; ///< each from before the edits of its tick
    Head m_head;
    Head m_surveyor;

    SetupPointer m_watchedSetup;
    Observer m_observer;
    History m_amounts;
    History m_gauge;
};

} // namespace silt
