#pragma once

#include "core/clouds/formats/picture/pictures.h"
#include "core/clouds/formats/sprites/framing.h"

namespace silt::clouds {

/// The pixels and colours that all pictures of a sprite share.
struct PixelGrid
{
    Perspective perspective;
    std::vector<Rgb> palette; ///< empty if any colour will do

    /// Draws as the sprite's frames are drawn, at the sprite's size.
    QImage draw(const Drawing &drawing, bool hasOutline) const;
    /// Returns the largest whole enlargement that fits, which is at least 1.
    int scaleIn(Size area) const;
    /// Returns where the sprite lies if it is enlarged by that in the middle of the area.
    QRect placeIn(Size area) const;

    bool operator==(const PixelGrid &) const = default;
};

/// A sprite's pictures: all frames of its first direction, then those of the next.
struct Animation
{
    SpriteSetup sprite;
    SpriteFrame frame;
    PixelGrid grid; ///< of the first direction
    std::vector<QImage> pictures;
    std::vector<QImage> normals; ///< empty without a normal map

    /// Throws `Error`.
    static Animation of(Footage &footage, const SpriteSetup &sprite, const Progress &progress);
};

/// Returns how many frames lie across and down a sheet.
Size layoutOf(const SpriteSetup &sprite);

} // namespace silt::clouds
