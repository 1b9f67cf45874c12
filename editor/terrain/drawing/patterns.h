#pragma once

#include <QImage>

namespace silt::terrain {

/// A square that tiles, with one of `Finish`'s patterns in each channel, around mid grey.
QImage patternPicture();

} // namespace silt::terrain
