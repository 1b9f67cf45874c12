#pragma once

#include "core/base/colour.h"
#include "core/cells/engine/materials/pattern.h"

#include <QImage>

namespace silt::cells {

/// What a material needs to look like a picture.
struct ImportedPattern
{
    Pattern pattern;
    std::vector<Rgb> colours; ///< the lightest first
    bool isScaled = false;
    bool hasLostColours = false;
};

/// Keeps an ARGB32 picture exactly if a material can hold it, and otherwise scales it down or
/// reduces its colours. A pixel under half opaque gets the darkest colour. Throws `Error`.
ImportedPattern importPattern(const QImage &picture);

/// Returns a pattern as an opaque picture.
QImage pictureOf(const Pattern &pattern, std::span<const Rgb> colours);

} // namespace silt::cells
