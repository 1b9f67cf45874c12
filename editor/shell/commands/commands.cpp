#include "editor/shell/commands/commands.h"

#include "editor/widgets/actions.h"

#include <QMenuBar>

namespace silt {
namespace {

/// Returns the text in the menu, without the name of a step such as Undo appends.
QString titleOf(const QAction &action)
{
    const QString inMenu = plainTextOf(action.text());
    return inMenu.startsWith(plainTextOf(labelOf(action))) ? labelOf(action) : inMenu;
}

void collect(const QList<QAction *> &actions, const QString &path, std::vector<Command> &commands)
{
    for (QAction *action : actions) {
        if (const QMenu *menu = action->menu())
            collect(menu->actions(), path + titleOf(*action) + " ▸ ", commands);
        else if (!action->objectName().isEmpty())
            commands.push_back({action, path + titleOf(*action)});
    }
}

} // namespace

std::vector<Command> commandsIn(const QMenuBar &menus)
{
    std::vector<Command> commands;
    collect(menus.actions(), {}, commands);
    return commands;
}

bool matches(const QString &title, const QString &search)
{
    return std::ranges::all_of(search.split(' '), [&](const QString &word) {
        return title.contains(word, Qt::CaseInsensitive);
    });
}

} // namespace silt
