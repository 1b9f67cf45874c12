#pragma once

#include "editor/terrain/workbench.h"
#include "editor/view/kind_editor.h"

// Each asks how to make ground, and makes it in a job. It reports a failure itself.
namespace silt::terrain {

std::optional<Design> askForTerrain(QWidget *parent);
std::optional<ImportResult> askToImportGround(QWidget *parent, const QString &path,
                                              const std::optional<Draft> &open);
/// A new top layer, of even thickness over the ground that there is.
void askToAddStratum(QWidget *parent, Workbench &bench);

} // namespace silt::terrain
