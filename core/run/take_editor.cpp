#include "core/run/take_editor.h"

#include <span>
#include <utility>

namespace silt {

TakeEditor::TakeEditor(Take take)
    : m_take(std::move(take))
    , m_index(m_take)
{
}

std::vector<const Edit *> TakeEditor::editsAt(Tick tick) const
{
    std::vector<const Edit *> edits;
    for (const std::size_t position : m_index.positionsAt(tick))
        edits.push_back(m_take[position].edit.get());
    return edits;
}

void TakeEditor::beginStroke()
{
    m_done.push_back({.shared = m_take.size(), .otherEnd = m_end});
    m_undone.clear();
}

std::vector<EditPointer> TakeEditor::endAt(Tick tick)
{
    m_end = tick;
    std::vector<EditPointer> changes;
    if (marks().empty() || marks().back().last <= tick)
        return changes;
    const auto isLate = [tick](const TimedEdit &timed) { return timed.last > tick; };
    keepFrom(std::ranges::find_if(m_take, isLate) - m_take.begin());
    noteTick(tick);

    Take later;
    std::ranges::copy_if(m_take, std::back_inserter(later),
                         [tick](const TimedEdit &timed) { return timed.first > tick; });
    std::ranges::stable_sort(later, {}, &TimedEdit::first);
    std::erase_if(m_take, [tick](const TimedEdit &timed) { return timed.first > tick; });
    for (TimedEdit &timed : m_take)
        timed.last = std::min(timed.last, tick);
    for (const TimedEdit &timed : later) {
        if (timed.edit->changesSetup()) {
            m_take.push_back({tick, tick, timed.edit});
            changes.push_back(timed.edit);
        }
    }
    m_index = TakeIndex(m_take);
    return changes;
}

void TakeEditor::add(Tick tick, const EditPointer &edit)
{
    noteTick(tick);
    m_index.insert(m_take.size(), {tick, tick});
    m_take.push_back({tick, tick, edit});
    m_endsWithHeld = false;
}

void TakeEditor::hold(std::vector<EditPointer> edits)
{
    m_held = std::move(edits);
    m_endsWithHeld = false;
}

void TakeEditor::addHeld(Tick tick)
{
    if (m_endsWithHeld) {
        prolongLast(tick);
        return;
    }
    for (const EditPointer &edit : m_held)
        add(tick, edit);
    m_endsWithHeld = m_held.size() == 1;
}

void TakeEditor::prolongLast(Tick tick)
{
    noteTick(tick);
    TimedEdit &timed = m_take.back();
    m_index.prolong(m_take.size() - 1, {timed.first, timed.last}, tick);
    timed.last = tick;
}

std::optional<TickRange> TakeEditor::undoStroke()
{
    return swapTail(m_done, m_undone);
}

std::optional<TickRange> TakeEditor::redoStroke()
{
    return swapTail(m_undone, m_done);
}

/// Saves the entries from `entry` on for undo. Call it before changing them.
void TakeEditor::keepFrom(std::size_t entry)
{
    if (m_done.empty())
        return;
    Stroke &stroke = m_done.back();
    if (entry < stroke.shared) {
        const std::span parting = std::span(m_take).subspan(entry, stroke.shared - entry);
        stroke.otherTail.insert(stroke.otherTail.begin(), parting.begin(), parting.end());
        stroke.shared = entry;
    }
}

void TakeEditor::noteTick(Tick tick)
{
    if (m_done.empty())
        return;
    std::optional<TickRange> &ticks = m_done.back().ticks;
    ticks = {std::min(ticks ? ticks->first : tick, tick), tick};
}

std::optional<TickRange> TakeEditor::swapTail(std::vector<Stroke> &from, std::vector<Stroke> &to)
{
    Stroke &stroke = to.emplace_back(std::move(from.back()));
    from.pop_back();
    const auto parting = m_take.begin() + static_cast<std::ptrdiff_t>(stroke.shared);
    const Take tail = std::exchange(stroke.otherTail, Take(parting, m_take.end()));
    m_take.resize(stroke.shared);
    m_take.insert(m_take.end(), tail.begin(), tail.end());
    m_index = TakeIndex(m_take);
    if (stroke.ticks)
        std::swap(m_end, stroke.otherEnd);
    return stroke.ticks;
}

} // namespace silt
