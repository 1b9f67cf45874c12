#pragma once

#include "editor/clouds/cloud_tool_context.h"

class QWidget;

namespace silt::clouds {

/// Edits the scene's sprite beside a preview that plays on from `world`, and stores it as one undo
/// step. Returns nothing if the user cancels.
std::optional<SpriteSetup> askForSprite(QWidget *parent, const QString &title,
                                        CloudToolContext &context, const SnapshotPointer &world);

} // namespace silt::clouds
