#pragma once

#include "core/cells/design/generators/generators.h"
#include "editor/document/document.h"

namespace silt::cells {

struct CaveLevel
{
    Caves caves;
    /// Whether a player and an exit go at the ends of a long walk through the caves.
    bool hasPlayerAndExit = false;
};

void generateIn(Draft &draft, const Site &site, const CaveLevel &level);

} // namespace silt::cells
