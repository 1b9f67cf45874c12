#pragma once

#include "editor/clouds/workbench.h"

class QMenu;

namespace silt::clouds {

/// Its name goes into `text` for %1.
void replaceObject(const Workbench &bench, std::size_t index, const SceneObject &object,
                   const QString &text, const QString &subject = {});

/// Returns those that deserve a button.
QList<QAction *> addObjectCommands(Workbench &bench, QMenu &menu);

} // namespace silt::clouds
