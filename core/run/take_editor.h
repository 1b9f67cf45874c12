#pragma once

#include "core/run/take_index.h"

namespace silt {

/// Holds a take and how far it has been played, and undoes and redoes its strokes.
class TakeEditor
{
public:
    explicit TakeEditor(Take take = {});

    const Take &take() const { return m_take; }
    std::vector<const Edit *> editsAt(Tick tick) const;
    /// Returns the ranges of ticks that have edits, in order.
    const std::vector<TickRange> &marks() const { return m_index.marks(); }

    Tick end() const { return m_end; }
    void extendTo(Tick tick) { m_end = std::max(m_end, tick); }

    void beginStroke();
    /// Drops the edits after a tick. Setup changes are moved to that tick instead, and are
    /// returned.
    std::vector<EditPointer> endAt(Tick tick);
    void add(Tick tick, const EditPointer &edit);
    /// Sets the edits that repeat at every tick, as under a brush that is held down.
    void hold(std::vector<EditPointer> edits);
    bool isHolding() const { return !m_held.empty(); }
    void addHeld(Tick tick);

    // Each returns the range of ticks in which the stroke has edits, if it has any.
    std::optional<TickRange> undoStroke();
    std::optional<TickRange> redoStroke();

private:
    /// Undo and redo both swap the tail of the take with the tail that the stroke holds.
    struct Stroke
    {
        std::size_t shared = 0; ///< how many leading entries both versions of the take share
        Take otherTail;
        Tick otherEnd = 0;
        std::optional<TickRange> ticks;
    };

    void prolongLast(Tick tick);
    void keepFrom(std::size_t entry);
    void noteTick(Tick tick);
    std::optional<TickRange> swapTail(std::vector<Stroke> &from, std::vector<Stroke> &to);

    Take m_take;
    TakeIndex m_index;
    Tick m_end = 0;
    std::vector<EditPointer> m_held;
    bool m_endsWithHeld = false; ///< the last entry is the sole held edit and can be prolonged
    std::vector<Stroke> m_done;
    std::vector<Stroke> m_undone;
};

} // namespace silt
