#pragma once

#include "core/cells/engine/materials/material_table.h"
#include "core/io/progress.h"

#include <QImage>

namespace silt::cells {

enum class Dither { Off, On };

/// Returns the material among `choices` that is nearest in colour to each pixel of an ARGB32
/// picture, row after row. A transparent pixel gives `Empty`. There has to be at least one choice.
std::vector<MaterialId> matchColours(const QImage &picture, const MaterialTable &materials,
                                     std::span<const MaterialId> choices, Dither dither,
                                     const Progress &progress);

} // namespace silt::cells
