#pragma once

#include "core/run/take_index.h"

namespace silt {

/// A take, how far it has been played, and the way to undo and redo its strokes.
class TakeEditor
{
public:
    explicit TakeEditor(Take take = {});

    const Take &take() const { return m_take; }
    std::vector<const Edit *> editsAt(Tick tick) const;
    /// Where there are edits, in order.
    const std::vector<TickRange> &marks() const { return m_index.marks(); }

    Tick end() const { return m_end; }
    void extendTo(Tick tick) { m_end = std::max(m_end, tick); }

    void beginStroke();
    /// Drops what was to come after a tick, but for changes of setup: those move to that tick, and
    /// are returned.
    std::vector<EditPointer> endAt(Tick tick);
    void add(Tick tick, const EditPointer &edit);
    /// Makes the last edit go on until a tick.
    void prolong(Tick tick);

    // Each returns the ticks that the stroke has edits in, if it has any.
    std::optional<TickRange> undoStroke();
    std::optional<TickRange> redoStroke();

private:
    /// Undoing and redoing alike trade the end of the take for the one that this holds.
    struct Stroke
    {
        std::size_t shared = 0; ///< how many entries the take has in either case
        Take otherTail;
        Tick otherEnd = 0;
        std::optional<TickRange> ticks;
    };

    void keepFrom(std::size_t entry);
    void noteTick(Tick tick);
    std::optional<TickRange> trade(std::vector<Stroke> &from, std::vector<Stroke> &to);

    Take m_take;
    TakeIndex m_index;
    Tick m_end = 0;
    std::vector<Stroke> m_done;
    std::vector<Stroke> m_undone;
};

} // namespace silt
