#pragma once

#include "editor/terrain/terrain_tool_context.h"
#include "editor/view/kind_editor.h"

// Each function asks how to make ground, makes it in a job, and reports any failure itself.
namespace silt::terrain {

std::optional<Design> askForTerrain(QWidget *parent);
std::optional<ImportResult> askToImportGround(QWidget *parent, const QString &path,
                                              const std::optional<Draft> &open);
/// Adds a new top layer of even thickness over the existing ground.
void askToAddStratum(QWidget *parent, TerrainToolContext &context);

} // namespace silt::terrain
