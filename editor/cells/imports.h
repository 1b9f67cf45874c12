#pragma once

#include "editor/view/kind_editor.h"

namespace silt::cells {

/// Imports a picture or another program's level. See `KindEditor::askToImport()`.
std::optional<ImportResult> askToImportCells(QWidget *parent, const QString &path,
                                             const std::optional<Draft> &open);

} // namespace silt::cells
