#include "editor/document/history_budget.h"

#include "core/io/tr.h"

namespace silt {
namespace {

BudgetedCommand &commandAt(const QUndoStack &history, int index)
{
    // NOLINTNEXTLINE(*-const-cast): the stack offers no other way to its commands
    auto &command = const_cast<QUndoCommand &>(*history.command(index));
    return dynamic_cast<BudgetedCommand &>(command);
}

} // namespace

std::size_t bytesIn(const QUndoStack &history)
{
    std::size_t bytes = 0;
    for (int index = history.count() - 1; index >= 0 && !history.command(index)->isObsolete();
         --index)
        bytes += commandAt(history, index).bytes();
    return bytes;
}

bool canUndo(const QUndoStack &history)
{
    return history.canUndo() && !history.command(history.index() - 1)->isObsolete();
}

void withdrawLast(QUndoStack &history)
{
    BudgetedCommand &command = commandAt(history, history.index() - 1);
    command.revert();
    command.setObsolete(true);
    history.undo();
}

void keepWithin(QUndoStack &history, std::size_t budget)
{
    std::size_t bytes = bytesIn(history);
    for (int index = 0; bytes > budget && index < history.index() - 1; ++index) {
        BudgetedCommand &command = commandAt(history, index);
        if (command.isObsolete())
            continue;
        bytes -= command.bytes();
        command.forget();
        command.setObsolete(true);
        command.setText(Tr::tr("%1 (forgotten)").arg(command.text()));
        // Undo can no longer reach the saved state.
        if (history.cleanIndex() <= index)
            history.resetClean();
    }
}

} // namespace silt
