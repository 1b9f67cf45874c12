#pragma once

#include <QImage>

namespace silt::terrain {

/// Returns a square that tiles, with one of `Shading`'s patterns in each channel, centred on mid
/// grey.
QImage patternPicture();

} // namespace silt::terrain
