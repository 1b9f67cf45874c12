#pragma once

#include "editor/panels/plots/series.h"

namespace silt {

/// Writes CSV, PNG or PDF, according to the path's ending. Pictures are dark on white. Throws
/// `Error`.
void exportFigure(const Figure &figure, const QString &path);

} // namespace silt
