#pragma once

#include "core/formats/layered_picture.h"

namespace silt {

/// Whether the bytes begin as an Aseprite file does.
bool isAseprite(const QByteArray &bytes);

// Both throw `Error`.

/// Reads the header alone.
Size asepriteSize(const QByteArray &bytes);
/// Reads the first frame.
LayeredPicture readAseprite(const QByteArray &bytes);

} // namespace silt
