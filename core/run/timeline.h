#pragma once

#include "core/run/frame.h"
#include "core/run/keyframes.h"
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
    /// Continues the scene's run, or starts one. Builds no world yet.
    explicit Timeline(Scene scene, const StepOptions &options = {},
                      std::size_t keyframeBudget = Keyframes::defaultBudget);

    Tick tick() const { return m_tick; }
    bool isCaughtUp() const { return m_world && !m_isStale && m_world->tick() == m_tick; }
    /// Brings the world one step nearer to the timeline's tick.
    void catchUp();
    /// The world as far as it has caught up, which has to be at least one step.
    Frame frame();

    /// Goes to a tick between the start of this timeline and any later one.
    void seek(Tick tick);
    /// Takes the last stroke out of the take, and goes to just before it.
    void undoStroke();
    /// Puts it back, and goes to its end.
    void redoStroke();
    /// Frees the world and the keyframes.
    void suspend();

    // While the world is behind, these too only note what is to happen.

    void step();
    /// Starts a group of edits that are undone together.
    void beginStroke();
    void apply(const EditPointer &edit);
    /// Applies an edit after each tick from now on, in place of the last one held. Null lets go.
    void hold(EditPointer edit);
    // These catch up first.

    Run capture();
    Simulation &world();

private:
    void restart();
    void stepWorld();
    void applyEdits(std::size_t from);
    void noteReadings();
    void record(const StampedEdit &edit);
    void invalidateFrom(Tick tick);

    Design m_design; ///< as it was at tick 0
    StepOptions m_options;
    SnapshotPointer m_savedState; ///< where the timeline starts, unless that is the design
    std::size_t m_savedEdits = 0; ///< how much of the take that state knew of
    int m_engineRevision = Run::unrepeatable;

    Take m_take;
    Tick m_lastEditedTick = 0; ///< or later
    std::vector<std::size_t> m_strokeStarts;
    std::vector<Take> m_undoneStrokes;
    EditPointer m_held;
    std::optional<std::size_t> m_heldEntry;

    Tick m_tick = 0;
    Keyframes m_keyframes; ///< each from before the edits of its tick
    History m_amounts{History::Keep::WholeRun, 512};
    History m_gauge{History::Keep::WholeRun, 512};
    std::unique_ptr<Simulation> m_world;
    bool m_isStale = true;
};

} // namespace silt
