#pragma once

#include "core/cells/design/prefabs/copies.h"
#include "editor/cells/tools/cell_tool_context.h"

class QWidget;

namespace silt::cells {

struct WantedPrefab
{
    QString name;
    PrefabSource source;
};

/// Asks for a name, and for which of the layers and objects in the selection to take. Returns
/// nothing if the user cancels, or if there is nothing to take, which it announces. `taken` has the
/// names in use besides those of the scene's own prefabs.
std::optional<WantedPrefab> askForPrefab(QWidget *window, const CellToolContext &context,
                                         QStringList taken);

} // namespace silt::cells
