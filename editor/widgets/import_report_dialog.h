#pragma once

#include "core/scene/import_report.h"

class QWidget;

namespace silt {

/// Shows the warnings above a table of what was mapped to what. Without mappings it shows only the
/// warnings, if there are any.
void showImportReport(QWidget *parent, const ImportReport &report);

} // namespace silt
