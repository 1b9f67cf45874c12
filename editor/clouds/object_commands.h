#pragma once

#include "editor/clouds/cloud_tool_context.h"

class QMenu;

namespace silt::clouds {

/// The object's name replaces %1 in `text`.
void replaceObject(const CloudToolContext &context, std::size_t index, const SceneObject &object,
                   const QString &text, const QString &subject = {});
void removeObject(CloudToolContext &context, std::size_t index);

/// Returns the commands that should also get a button.
QList<QAction *> addObjectCommands(CloudToolContext &context, QMenu &menu);

} // namespace silt::clouds
