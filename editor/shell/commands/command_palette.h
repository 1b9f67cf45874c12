#pragma once

#include "editor/shell/commands/commands.h"

class QWidget;

namespace silt {

/// Asks for one of the commands by its name, and carries it out.
void showCommandPalette(QWidget &window, std::vector<Command> commands);

} // namespace silt
