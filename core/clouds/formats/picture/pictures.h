#pragma once

#include "core/clouds/formats/picture/scenery.h"
#include "core/mesh/lens.h"

#include <QImage>

namespace silt::clouds {

/// The same view, with a pixel for each square of that many. Its upper left corner stays in place.
Lens coarsened(Lens lens, int pixel);

/// Drawn by the CPU rasteriser, with nothing behind. It is as `cloud.frag` and `pixels.frag` draw
/// it.
QImage spriteOf(std::span<const Prop> props, const Lens &lens, bool hasOutline);
/// Pixelated, over the background.
QImage pictureOf(std::span<const Prop> props, const Lens &lens, const Appearance &appearance);

/// The same for a whole world, with its colliders.
QImage viewOf(const CloudSnapshot &world, Style style, const Lens &lens);

/// The room from straight above. It fits within `bounds`.
QImage mapOf(std::span<const Swarm> swarms, const WorldSetup &world, QSize bounds);

} // namespace silt::clouds
