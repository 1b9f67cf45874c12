#pragma once

#include "core/base/colour.h"
#include "core/cells/engine/materials/pattern.h"
#include "core/cells/engine/play/equipment.h"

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

struct ImportedSprite
{
    SpriteSheet sprite;
    bool hasLostColours = false;
};

/// Makes a sheet of an ARGB32 picture, in which a pixel under half opaque is transparent. One with
/// the proportions of `model` is divided as that is. Throws `Error`.
ImportedSprite importSprite(const QImage &picture, const SpriteSheet &model);

QImage pictureOf(const SpriteSheet &sprite);

} // namespace silt::cells
