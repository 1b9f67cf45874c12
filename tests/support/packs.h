#pragma once

#include "tests/support/parsers.h"
#include "tests/support/scenes.h"

namespace silt::test {

/// Returns a small level with an object of each type, goals, a puzzle, a body and a backdrop.
Design levelOfEverything();

/// It reads packs as they are once inflated, and plays and draws them.
Parser packParser();

} // namespace silt::test
