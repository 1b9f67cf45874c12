#pragma once

#include "core/project/project_file.h"
#include "tests/support/scenes.h"

namespace silt::test {

/// Saves "game.siltproject" in a folder, with the levels "one.silt", whose goal is met, and
/// "levels/two.json", whose goal is not.
Project projectIn(const QString &folder);

/// Returns a material as a level has it when it is opened.
Material materialIn(const QString &level, std::string_view id);

} // namespace silt::test
