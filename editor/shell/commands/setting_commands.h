#pragma once

#include "editor/shell/commands/commands.h"

class QDockWidget;
class QObject;

namespace silt {

/// Returns a command for each row of the forms that a dock holds at present, which shows the dock
/// and puts the focus on that row. Their actions belong to `owner`.
std::vector<Command> settingsIn(QDockWidget &dock, QObject &owner);

} // namespace silt
