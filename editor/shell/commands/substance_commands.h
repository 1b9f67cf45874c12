#pragma once

#include "editor/shell/commands/commands.h"

class QObject;
class QWidget;

namespace silt {

class Document;

/// Returns a command for each substance of a scene, which chooses it and gives `canvas` the focus.
/// Their actions belong to `owner`.
std::vector<Command> substancesIn(Document &document, QWidget &canvas, QObject &owner);

} // namespace silt
