#pragma once

#include "core/cells/engine/material_table.h"
#include "core/scene/progress.h"

#include <QImage>

namespace silt::cells {

enum class Dither { Off, On };

/// For each pixel of an ARGB32 picture, row after row, the one of `choices` that is nearest in
/// colour; `Empty` for a transparent one. There has to be at least one choice.
std::vector<MaterialId> matchColours(const QImage &picture, const MaterialTable &materials,
                                     std::span<const MaterialId> choices, Dither dither,
                                     const Progress &progress);

} // namespace silt::cells
