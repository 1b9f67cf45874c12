#pragma once

#include "core/clouds/formats/picture/instances.h"
#include "core/mesh/perspective.h"

#include <QImage>

namespace silt::clouds {

/// Returns the same view with one pixel for each square of `pixel` × `pixel`. The upper left corner
/// stays in place.
Perspective coarsened(Perspective perspective, int pixel);

/// Both pictures are transparent where nothing was drawn.
struct Sprite
{
    QImage colours;
    QImage normals; ///< red is to the right, green up, and blue toward the eye
};

/// Draws with the CPU rasteriser. The result matches `cloud.frag` and `pixels.frag`.
Sprite spriteOf(const Drawing &drawing, const Perspective &perspective, bool hasOutline);
/// Draws pixelated, over the background colour.
QImage pictureOf(const Drawing &drawing, const Perspective &perspective,
                 const Appearance &appearance);

/// Draws a whole world in the same way, with its colliders.
QImage viewOf(const CloudSnapshot &world, Style style, const Perspective &perspective);

/// Draws the room from straight above. The picture fits within `bounds`.
QImage mapOf(std::span<const ParticleGroup> groups, const WorldSetup &world, QSize bounds);

} // namespace silt::clouds
