#pragma once

#include "editor/cells/generators/generator_dialog.h"

// Each of these fills a dialog with the settings of one generator, and runs it.

namespace silt::cells {

void askForCaves(GeneratorDialog &dialog, const Site &site);
void askForHills(GeneratorDialog &dialog, const Site &site);
void askForStrata(GeneratorDialog &dialog, const Site &site);
void askForVeins(GeneratorDialog &dialog, const Site &site);
void askForScatter(GeneratorDialog &dialog, const Site &site);
void askForRoughening(GeneratorDialog &dialog, const Site &site);
void askForSmoothing(GeneratorDialog &dialog, const Site &site);

} // namespace silt::cells
