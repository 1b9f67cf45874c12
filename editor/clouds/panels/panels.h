#pragma once

#include "editor/clouds/cloud_tool_context.h"

class QAction;
class QWidget;

namespace silt::clouds {

/// The form edits the type that is chosen in the palette.
QWidget *createTypeForm(CloudToolContext &context, const QList<QAction *> &commands);
/// Chooses an object, and edits its numbers.
QWidget *createObjectForm(CloudToolContext &context, const QList<QAction *> &commands);
/// The form edits the room, the physics and the look.
QWidget *createSceneForm(CloudToolContext &context);
/// The panel shows a table of what each type does to each other, with a form for one of its cells.
QWidget *createRelationsPanel(CloudToolContext &context);

} // namespace silt::clouds
