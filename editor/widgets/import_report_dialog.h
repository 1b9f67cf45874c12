#pragma once

#include "core/scene/import_report.h"

class QWidget;

namespace silt {

/// A table of what became of what, under the warnings. Without mappings it is a plain message, or
/// nothing at all.
void showImportReport(QWidget *parent, const ImportReport &report);

} // namespace silt
