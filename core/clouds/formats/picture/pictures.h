#pragma once

#include "core/clouds/formats/picture/instances.h"
#include "core/mesh/perspective.h"

#include <QImage>

namespace silt::clouds {

/// Returns the same view with one pixel for each square of `pixel` × `pixel`. The upper left corner
/// stays in place.
Perspective coarsened(Perspective perspective, int pixel);

/// Draws on a transparent background with the CPU rasteriser. The result matches `cloud.frag` and
/// `pixels.frag`.
QImage spriteOf(std::span<const ModelInstance> instances, const Perspective &perspective,
                bool hasOutline);
/// Draws the instances pixelated, over the background colour.
QImage pictureOf(std::span<const ModelInstance> instances, const Perspective &perspective,
                 const Appearance &appearance);

/// Draws a whole world in the same way, with its colliders.
QImage viewOf(const CloudSnapshot &world, Style style, const Perspective &perspective);

/// Draws the room from straight above. The picture fits within `bounds`.
QImage mapOf(std::span<const ParticleGroup> groups, const WorldSetup &world, QSize bounds);

} // namespace silt::clouds
