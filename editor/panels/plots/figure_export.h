#pragma once

#include "editor/panels/plots/series.h"

namespace silt {

/// As CSV, or as PNG or PDF in dark ink on white, by the path's ending. Throws `Error`.
void exportFigure(const Figure &figure, const QString &path);

} // namespace silt
