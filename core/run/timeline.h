#pragma once

#include "core/run/frame.h"
#include "core/run/keyframes.h"
#include "core/run/run_measurements.h"
#include "core/scene/scene.h"

namespace silt {

/// A run: a design, the take and the current tick. The live world follows from those three, so it
/// can be dropped at any time and rebuilt from a keyframe by replay.
///
/// A seek only records its target. `catchUp()` does the work, a tick at a time, so that a later
/// seek can replace it. One thread at a time may use a timeline.
class Timeline
{
public:
    /// Continues the scene's run, or starts one. Builds no world yet, and measures nothing.
    explicit Timeline(Scene scene, const StepOptions &options = {},
                      std::size_t keyframeBudget = Keyframes::defaultBudget);

    Tick tick() const { return m_tick; }
    TickRange extent() const { return {m_start, m_take.end()}; }
    bool isCaughtUp() const { return tickReached() == m_tick && !isPastUnverified(); }
    /// Brings the world one step nearer to the timeline's tick.
    void catchUp();

    /// Returns the tick that the world is at, or nothing before the first step of catching up.
    std::optional<Tick> tickReached() const
    {
        return m_cursor.isStale ? std::nullopt : std::optional(m_cursor.world->tick());
    }
    // These describe the world at `tickReached()`.
    SnapshotPointer snapshot() const { return m_cursor.world->snapshot(); }
    const PassTimes &passTimes() const { return m_cursor.passTimes; }
    RunSummary summary() const;

    Keyframes &keyframes() { return m_keyframes; }

    /// Goes to any tick from the start of this timeline on, even beyond its end.
    void seek(Tick tick);
    /// Takes the last stroke out of the take, restores the later edits that it replaced, and goes
    /// to just before the stroke.
    void undoStroke();
    /// Puts the last undone stroke back, and goes to its end.
    void redoStroke();
    /// Frees the worlds, the keyframes and what was measured.
    void suspend();
    /// Makes the saved state the start, so that nothing before it is ever replayed or counted.
    void startAtSavedState();
    /// Copies the take and the tick of another timeline. This timeline has to be new.
    void takeOver(const Timeline &other);

    // While the world has not caught up, these too only record what is to happen.
    void step();
    /// Starts a group of edits that are undone together.
    void beginStroke();
    /// An edit at an earlier tick than the end branches the run, and drops what came after.
    void apply(const EditPointer &edit);
    /// Applies an edit after each tick from now on, replacing any held edit. Null releases it.
    void hold(const EditPointer &edit);
    void holdAll(std::vector<EditPointer> edits);

    /// Measures the probes and goals of a design from now on. `measurePast()` covers earlier ticks.
    void watch(const Design &design);
    const StudyEvaluator &evaluator() const { return m_measurements.evaluator(); }
    bool isPastMeasured() const;
    /// Measures one more tick that was played without being measured, using a second world.
    void measurePast();

    // These catch up first.
    Run capture();
    Simulation &world();
    /// Returns a reading for each probe, or none until `measurePast()` has reached this tick.
    std::vector<Reading> readings();

private:
    /// A live world at some tick of the run.
    struct Cursor
    {
        std::unique_ptr<Simulation> world;
        bool isStale = true;
        std::optional<FlowTotals> flow; ///< empty if it has not been counted from the start
        PassTimes passTimes{};
    };

    /// Whether the target lies before the saved state, and no replay has yet reproduced that state.
    bool isPastUnverified() const { return m_savedState && m_tick < m_savedState->tick(); }
    void restoreCursor();
    Simulation &prepare(Cursor &cursor) const;
    void restoreSaved(Cursor &cursor);
    /// Restores from the design if there is no keyframe.
    void restore(Cursor &cursor, std::optional<Tick> keyframe);
    void advance(Cursor &cursor);
    void arrive(Cursor &cursor);
    void observe(Cursor &cursor);
    void applyEdits(Cursor &cursor, std::size_t from = 0);
    void checkSavedState(Cursor &cursor);
    void branch();
    void invalidateFrom(Tick tick);
    void forgetAfter(Tick tick);
    void forgetFlows();

    Design m_design; ///< as it was at tick 0
    StepOptions m_options;
    int m_engineRevision = Run::unrepeatable;
    Tick m_start = 0;
    /// The state from which the run was resumed. It is kept until a replay has reproduced it.
    SnapshotPointer m_savedState;
    std::size_t m_savedEdits = 0; ///< how many edits of its tick the saved state includes

    TakeEditor m_take;
    Tick m_tick = 0;

    Keyframes m_keyframes; ///< each from before the edits of its tick
    Cursor m_cursor;
    Cursor m_measuringCursor;

    RunMeasurements m_measurements;
};

} // namespace silt
