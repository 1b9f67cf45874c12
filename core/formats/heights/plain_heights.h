#pragma once

#include "core/formats/heights/height_grid.h"

namespace silt {

/// Whether the bytes begin as an ESRI ASCII grid does.
bool isAsciiGrid(const QByteArray &bytes);
/// Throws `Error`.
HeightGrid readAsciiGrid(const QByteArray &bytes);

/// Bare little-endian numbers of 16 bits. They make a square, unless there are just as many as
/// `size` has. Throws `Error`.
HeightGrid readR16(const QByteArray &bytes, std::optional<Size> size);

} // namespace silt
