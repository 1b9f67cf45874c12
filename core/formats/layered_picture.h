#pragma once

#include "core/base/geometry.h"
#include "core/formats/blend_mode.h"
#include "core/scene/layer_group.h"

#include <QImage>
#include <vector>

namespace silt {

/// A layer of a painting program's picture.
struct PictureLayer
{
    /// Returns the part of the picture that `pixels` covers.
    Box box() const { return {corner, {pixels.width(), pixels.height()}}; }
    /// Whether it is part of the picture as that is seen.
    bool shows() const;
    /// Returns its opacity, times that of each group.
    double shownOpacity() const;
    /// Blends it into an ARGB32 picture of the whole size.
    void drawOnto(QImage &picture) const;

    QString name;
    QImage pixels; ///< in ARGB32, and never beyond the picture; null if the layer is blank
    Point corner;
    double opacity = 1;
    BlendMode mode = BlendMode::Normal;
    bool isVisible = true;
    bool isLocked = false;
    bool isReference = false;       ///< there to be traced, and no part of the picture
    std::vector<LayerGroup> groups; ///< the outermost first
};

struct LayeredPicture
{
    /// Returns the visible layers as one picture, in ARGB32.
    QImage flattened() const;

    Size size;
    std::vector<PictureLayer> layers; ///< the lowest first
    // These count what the file has, and the layers lack.
    int laterFrames = 0;
    int slices = 0;
};

} // namespace silt
