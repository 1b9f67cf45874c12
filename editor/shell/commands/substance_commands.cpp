#include "editor/shell/commands/substance_commands.h"

#include "core/io/tr.h"
#include "editor/document/document.h"
#include "editor/widgets/actions.h"

#include <QWidget>

namespace silt {

std::vector<Command> substancesIn(Document &document, QWidget &canvas, QObject &owner)
{
    std::vector<Command> commands;
    for (const Substance &substance : document.design().setup->offeredSubstances()) {
        const QString name = substance.name.simplified();
        const auto choose = [&document, &canvas, id = substance.id] {
            document.chooseSubstance(id);
            canvas.setFocus();
        };
        commands.push_back(
            {createAction(&owner, {"substance." + substance.id, withoutMnemonics(name)}, choose),
             Tr::tr("Palette") + " ▸ " + name});
    }
    return commands;
}

} // namespace silt
