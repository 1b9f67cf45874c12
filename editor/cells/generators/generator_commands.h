#pragma once

#include "editor/document/document.h"

class QMenu;

namespace silt::cells {

/// Adds the menus of the generators and the rule layers, and the command that settles a scene.
/// `document()` must return the open one.
void addGeneratorCommands(const std::function<Document &()> &document, QMenu &sceneMenu);

} // namespace silt::cells
