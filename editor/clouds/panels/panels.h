#pragma once

#include "editor/clouds/workbench.h"

class QAction;
class QWidget;

namespace silt::clouds {

/// Of the type that the palette has chosen.
QWidget *createTypeForm(Workbench &bench, const QList<QAction *> &commands);
/// Chooses an object, and edits its numbers.
QWidget *createObjectForm(Workbench &bench, const QList<QAction *> &commands);
/// The room, the physics and the look.
QWidget *createSceneForm(Workbench &bench);
/// The table of what each type does to each other, with a form for one of its cells.
QWidget *createRelationsPanel(Workbench &bench);

} // namespace silt::clouds
