#pragma once

#include <QUndoStack>

namespace silt {

/// A command that holds memory of its own, and can give it up.
class BudgetedCommand : public QUndoCommand
{
public:
    using QUndoCommand::QUndoCommand;

    /// `QUndoStack::setIndex()` calls this even on a forgotten command.
    void undo() final
    {
        if (!isObsolete())
            revert();
    }

    virtual void revert() = 0;
    virtual std::size_t bytes() const = 0;
    /// Frees the command's memory. The command will never be undone or redone again.
    virtual void forget() = 0;
};

/// Returns the memory held by the steps that can still be undone or redone.
std::size_t bytesIn(const QUndoStack &history);

/// Unlike `QUndoStack::canUndo()`, this is also false if the previous step has been forgotten.
bool canUndo(const QUndoStack &history);

/// Undoes the last step, and leaves nothing of it to redo.
void withdrawLast(QUndoStack &history);

/// Forgets the oldest steps until the rest fit, but never the newest. A stack cannot drop commands
/// from its bottom, so they stay as empty entries, which undo passes over.
void keepWithin(QUndoStack &history, std::size_t budget);

} // namespace silt
